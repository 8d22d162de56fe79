import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { edited, fixture } from "../formats/saves/document.testing.ts";
import { readReplay } from "../formats/saves/replay.ts";
import { drawn, lay, TO_THE_END } from "../laying/drawn.testing.ts";
import { Match, playOut, verifyReplay } from "./match.ts";

const HEADING = { title: "A run", level: 3, request: { kind: "rush" } };
/** Left alone, it is won. */
const LEVEL = { board: drawn(">───. ....."), deal: 1 };
const LOST = { board: drawn(">─..."), deal: 1 };
const NET = { board: readBoard("mode: net\n└└└"), deal: 0 };

function playedOn(match, script) {
  for (const line of script) typeof line === "number" ? match.advance(line) : match.apply(line);
  return match;
}

/** A match of so many rounds, each played to its end but the last. */
function run(scripts) {
  const match = new Match(HEADING, LEVEL);
  for (const [round, script] of scripts.entries()) {
    if (round > 0) playedOn(match, [TO_THE_END]).nextRound({ ...LEVEL, deal: round });
    playedOn(match, script);
  }
  return match;
}

const script = fc.array(fc.oneof(fc.nat(200), fc.integer({ min: 4, max: 9 }).map(lay)), { maxLength: 8 });
const runs = fc.array(script, { minLength: 1, maxLength: 3 });

test("a match is made again from its replay, and then goes on as it would have", () => {
  fc.assert(
    fc.property(runs, script, (scripts, more) => {
      const match = run(scripts);
      const again = Match.from(match.replay());
      expect(match.replay()).toMatchObject({ ...HEADING, mode: "rush", assisted: false });
      expect([again.replay(), again.game]).toEqual([match.replay(), match.game]);
      expect(playedOn(again, more).replay()).toEqual(playedOn(match, more).replay());
      expect(verifyReplay(match.replay())).toEqual({ result: match.result(), matches: true });
    }),
    { numRuns: 20 },
  );
});

test("its score and length are those of all its rounds, and its outcome is the last one's", () => {
  fc.assert(
    fc.property(runs, (scripts) => {
      const match = run(scripts);
      const replay = match.replay();
      const each = replay.rounds.map((round) => Match.from({ ...replay, rounds: [round] }).result());
      const sum = (field) => each.reduce((total, result) => total + result[field], 0);
      expect(match.result()).toEqual({ outcome: each.at(-1).outcome, score: sum("score"), ticks: sum("ticks") });
      expect([match.roundIndex, match.level]).toEqual([scripts.length - 1, HEADING.level + scripts.length - 1]);
    }),
    { numRuns: 20 },
  );
});

test("it has begun once a command has counted or a round has passed, and is over when its round is", () => {
  const matches = [[[9, lay(0)]], [[lay(5)]], [[TO_THE_END]], [[], []], [[], [lay(5)]]].map(run);
  expect(matches.map(({ begun }) => begun)).toEqual([false, true, false, true, true]);
  expect(matches.map(({ over }) => over)).toEqual([false, false, true, false, false]);
});

test("every watcher hears what each change returns, and none hears a clone, which goes its own way", () => {
  const match = new Match(HEADING, LEVEL);
  const heard = [[], []];
  for (const told of heard) match.watch((events) => told.push(events));
  const returned = [match.apply(lay(5)), match.advance(240)];
  match.noteHelp();
  const before = match.replay();
  const copy = playedOn(match.clone(), [lay(6), TO_THE_END]);
  expect(returned.flat().map(({ type }) => type)).toEqual(["laid", "released"]);
  expect(heard).toEqual(Array(2).fill([...returned, []]));
  expect([match.replay(), copy.game.laid, copy.over]).toEqual([before, 2, true]);
});

test("a command of another family changes nothing", () => {
  const match = new Match(HEADING, NET);
  expect([match.apply(lay(1)), match.apply({ type: "toString" }), match.begun]).toEqual([[], [], false]);
  expect(match.replay().rounds[0].commands).toEqual([]);
});

test.each([
  ["nothing", () => {}, false, undefined],
  ["help", (match) => match.noteHelp(), true, undefined],
  ["the usual speed", (match) => match.noteSpeed(100), false, undefined],
  ["a quicker speed", (match) => match.noteSpeed(150), false, 150],
  ["its slowest speed", (match) => [150, 50, 100].map((speed) => match.noteSpeed(speed)), true, 50],
  [
    "an untimed round",
    (match) => [{ ...LEVEL, untimed: true }, LEVEL].map((start) => match.nextRound(start)),
    true,
    undefined,
  ],
])("a match that has %s on record keeps it through a replay", (_, note, assisted, speed) => {
  const match = new Match(HEADING, LEVEL);
  note(match);
  for (const replay of [match.replay(), Match.from(match.replay()).replay()]) {
    expect([replay.assisted, replay.speed]).toEqual([assisted, speed]);
  }
});

test("each seat has its own game, view and result, and a replay's result is the first seat's", () => {
  const duel = new Match(HEADING, { board: drawn(">.... .....", { mode: "duel" }), deal: 1 });
  playedOn(duel, [{ ...lay(7), seat: 1 }, { type: "resign" }, TO_THE_END]);
  expect([duel.seats, duel.laying().laid, duel.laying(1).laid, duel.view(1).game.laid]).toEqual([2, 0, 1, 1]);
  expect([duel.result(1).outcome, duel.replay().result.outcome]).toEqual(["won", "lost"]);
  const puzzle = new Match(HEADING, NET);
  expect([puzzle.seats, puzzle.laying()]).toEqual([1, undefined]);
});

test("a run counts only as far as its first round that was not won", () => {
  const match = new Match(HEADING, LEVEL);
  for (const start of [LOST, LEVEL]) playedOn(match, [TO_THE_END]).nextRound(start);
  const counted = playOut(match.replay());
  expect([counted.roundIndex, counted.result().outcome]).toEqual([1, "lost"]);
  expect(verifyReplay({ ...match.replay(), result: counted.result() }).matches).toBe(false);
});

const verified = (text) => verifyReplay(readReplay(text));

test("a released replay matches its result", () => {
  expect(verified(fixture("rush.json")).matches).toBe(true);
});

test.each([
  ["score", ({ result }) => result.score++],
  ["outcome", ({ result }) => Object.assign(result, { outcome: "won" })],
  ["length", ({ result }) => result.ticks--],
  ["deal", ({ rounds }) => rounds[0].deal++],
  ["tuning", ({ rounds }) => rounds[1].tuning.pipePoints++],
  ["last round, played again after the leak", ({ rounds }) => rounds.push(rounds[2])],
])("a replay with a changed %s does not match", (_, change) => {
  expect(verified(edited("rush.json", change)).matches).toBe(false);
});
