import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { clamp } from "../pipes/clamp.ts";
import { rulesOf } from "./families.ts";
import { gameFrom, startOf } from "./replay.ts";
import { Timeline } from "./timeline.ts";

const SHARED = readBoard("mode: rush\nplayers: together\nfuse: 2\npace: 1\n>....\n.....\n.....");
const SOLO = { board: readBoard("mode: rush\nfuse: 1\npace: 1\n>─..\n...."), deal: 1 };
const lay = (tick, square, seat = 0) => ({ tick, command: { type: "lay", square, ...(seat > 0 && { seat }) } });
const types = (events) => events.map(({ type }) => type);

describe.each([
  ["a duel", startOf(duelLevel("late"), "late"), 70, 3000],
  ["one board for two", startOf(SHARED, "late"), 15, 500],
])("%s", (_, start, squares, length) => {
  /** A seat gives at most one command a tick, and each arrives at a tick of its own, early or late. */
  const arrivals = fc.uniqueArray(
    fc.record({
      tick: fc.nat(length),
      square: fc.nat(squares - 1),
      seat: fc.nat(1),
      delay: fc.integer({ min: -20, max: 60 }),
    }),
    { selector: ({ tick, seat }) => `${tick} ${seat}`, maxLength: 160, size: "max" },
  );

  test("commands given late and out of order end in the same game and replay as in order", () => {
    fc.assert(
      fc.property(arrivals, (moves) => {
        const [prompt, late] = [new Timeline(start), new Timeline(start)];
        for (const { tick, square, seat } of moves.toSorted((a, b) => a.tick - b.tick || a.seat - b.seat)) {
          prompt.advance(tick - prompt.tick);
          prompt.apply(lay(tick, square, seat).command);
        }
        const sent = moves
          .map((move) => ({ ...move, arrives: clamp(move.tick + move.delay, 0, length) }))
          .toSorted((a, b) => a.arrives - b.arrives);
        for (const [index, { tick, square, seat, arrives }] of sent.entries()) {
          late.advance(arrives - late.tick);
          late.revise([lay(tick, square, seat)]);
          late.confirm(Math.min(arrives, ...sent.slice(index + 1).map((move) => move.tick)));
        }
        for (const timeline of [prompt, late]) timeline.advance(length - timeline.tick);
        expect([late.game, late.round(), late.taken]).toEqual([prompt.game, prompt.round(), prompt.taken]);
      }),
      { numRuns: 15 },
    );
  });
});

test("ticks that are played again tell only what is new, even after a command is withdrawn and given back", () => {
  const timeline = new Timeline(SOLO);
  expect(types(timeline.advance(300))).toEqual(["released"]);
  const piece = lay(10, 7);
  expect(types(timeline.revise([piece]))).toEqual(["laid"]);
  expect(timeline.revise([], [piece])).toEqual([]);
  expect([timeline.taken, timeline.game.laid]).toEqual([0, 0]);
  expect(timeline.revise([lay(20, 7)])).toEqual([]);
  expect(timeline.round().commands).toEqual([lay(20, 7)]);
});

test("a late command can undo an end", () => {
  const timeline = new Timeline({
    ...SOLO,
    deal: [1, 2, 3, 4, 5, 6].find((deal) => gameFrom({ ...SOLO, deal }).queues[0][0] & 8),
  });
  timeline.advance(400);
  expect([timeline.game.phase, timeline.game.tick, timeline.tick]).toEqual(["over", 360, 400]);
  timeline.revise([lay(100, 2)]);
  expect([timeline.game.phase, timeline.game.tick]).toEqual(["flowing", 400]);
});

test("a command for a tick to come waits for it, and one for a confirmed tick is refused", () => {
  const timeline = new Timeline(SOLO);
  expect([timeline.revise([lay(50, 7)]), timeline.advance(49), types(timeline.advance(1))]).toEqual([[], [], ["laid"]]);
  timeline.confirm(50);
  timeline.confirm(10);
  expect(() => timeline.revise([lay(49, 6)])).toThrow("Tick 49 is confirmed");
  expect(types(timeline.revise([lay(50, 6)]))).toEqual(["laid"]);
});

test("seeking keeps what follows, rewinding drops it, and a clone goes its own way", () => {
  const commands = Array.from({ length: 300 }, (_, tick) => ({ tick, command: { type: "turn", square: tick % 3 } }));
  const start = { board: readBoard("mode: net\n└└└"), deal: 0 };
  const timeline = Timeline.of({ ...start, commands, ticks: 400 });
  const whole = timeline.game;
  timeline.seek(9);
  expect(timeline.taken).toBe(10);
  timeline.seek(400);
  const copy = timeline.clone();
  timeline.rewind(139);
  timeline.apply({ type: "lock", square: 0 });
  timeline.seek(400);
  expect([timeline.taken, timeline.game.locked[0]]).toEqual([141, 1]);
  copy.seek(0);
  copy.seek(400);
  expect([copy.game, copy.round().commands]).toEqual([whole, commands]);
});

/** What a round comes to when it is played straight through, with no timeline. */
function straight(start, commands, until) {
  const rules = rulesOf(start.board.mode);
  let [game, now] = [gameFrom(start), 0];
  const taken = [];
  for (const timed of commands) {
    const before = rules.advance(game, timed.tick - now).game;
    [game, now] = [rules.apply(before, timed.command).game, timed.tick];
    if (game !== before) taken.push(timed);
  }
  return { game: rules.advance(game, until - now).game, taken };
}

const OPEN = { board: readBoard("mode: rush\nfuse: 3\npace: 1\n>─...\n....."), deal: 1 };
const TURNS = Array.from({ length: 600 }, (_, at) => ({ tick: at >> 1, command: { type: "turn", square: at % 3 } }));
const NET = { board: readBoard("mode: net\n└└└"), deal: 0 };

test.each([
  ["a level", OPEN, (square) => ({ type: "lay", square })],
  [
    "a puzzle with a long record",
    { ...NET, commands: TURNS },
    (at) => ({ type: at % 2 ? "lock" : "turn", square: at % 3 }),
  ],
])("after any moves in time, %s stands as if it had been played straight through", (_, start, commandAt) => {
  const kinds = ["apply", "advance", "seek", "rewind", "add", "withdraw", "confirm", "clone"];
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(400), fc.nat(9)), { minLength: 15, maxLength: 25 });
  fc.assert(
    fc.property(moves, (list) => {
      let commands = start.commands ?? [];
      let timeline = new Timeline(start, commands);
      const upTo = (tick) => commands.filter((timed) => timed.tick <= tick);
      const insert = (timed) => commands.toSpliced(upTo(timed.tick).length, 0, timed);
      const added = [];
      timeline.advance(0);
      for (const [kind, tick, square] of list) {
        const timed = { tick: kind === "apply" ? timeline.tick : tick, command: commandAt(square) };
        const isOpen = (other) => other && other.tick >= timeline.confirmed;
        if (kind === "apply") {
          timeline.apply(timed.command);
          commands = insert(timed);
        } else if (kind === "add" && isOpen(timed)) {
          timeline.revise([timed]);
          commands = insert(timed);
          added.push(timed);
        } else if (kind === "withdraw" && isOpen(added.at(-1))) {
          const gone = added.pop();
          timeline.revise([], [gone]);
          commands = commands.filter((other) => other !== gone);
        } else if (kind === "rewind") {
          timeline.rewind(tick);
          commands = upTo(tick);
        } else if (kind === "advance") timeline.advance(square * 9);
        else if (kind === "seek") timeline.seek(tick);
        else if (kind === "confirm") timeline.confirm(Math.min(tick, timeline.tick));
        else if (kind === "clone") {
          const original = timeline;
          timeline = original.clone();
          original.rewind(0, 0);
          original.apply(timed.command);
        }
        const { game, taken } = straight(start, upTo(timeline.tick), timeline.tick);
        expect([timeline.game, timeline.taken]).toEqual([game, taken.length]);
        expect(timeline.round()).toEqual({ board: start.board, deal: start.deal, commands: taken, ticks: game.tick });
      }
    }),
    { numRuns: 10 },
  );
});

test("a seek may stop among the commands of one tick, and a rewind drop the rest of them", () => {
  const timeline = Timeline.of({ ...NET, commands: TURNS, ticks: 300 });
  for (const played of [257, 256, 255, 128, 127, 1, 0, 599]) {
    timeline.seek(played >> 1, played);
    expect(timeline.game).toEqual(straight(NET, TURNS.slice(0, played), played >> 1).game);
  }
  timeline.rewind(127, 255);
  timeline.seek(300);
  expect(timeline.game).toEqual(straight(NET, TURNS.slice(0, 255), 300).game);
});

test("going anywhere plays few commands again, and a late command only those since the confirmed tick", () => {
  const timeline = Timeline.of({ ...NET, commands: TURNS, ticks: 300 });
  const { rules } = timeline;
  const apply = vi.fn(rules.apply);
  timeline.rules = { ...rules, apply };
  const costOf = (move) => {
    apply.mockClear();
    move();
    return apply.mock.calls.length;
  };
  for (const tick of [250, 10, 190, 63, 300]) expect(costOf(() => timeline.seek(tick))).toBeLessThan(128);
  expect(costOf(() => timeline.seek(301))).toBe(0);
  timeline.confirm(298);
  // Four were told and are played to learn what they told, and then those and the new one.
  expect(costOf(() => timeline.revise([{ ...TURNS[0], tick: 298 }]))).toBe(9);
  expect(costOf(() => timeline.revise([{ ...TURNS[0], tick: 302 }]))).toBe(0);
});

test("commands of one tick go by seat, and one seat's in the order that they came", () => {
  const timeline = new Timeline(startOf(SHARED, "order"));
  const late = [lay(5, 6, 1), lay(5, 7), lay(5, 8, 1), lay(5, 9), lay(4, 10, 1)];
  timeline.advance(20);
  for (const timed of late) timeline.revise([timed]);
  expect(timeline.round().commands).toEqual([4, 1, 3, 0, 2].map((at) => late[at]));
});

test("an event is the same as one told before only if its kind, seat and square are, and only until it is confirmed", () => {
  const toldOf = (next, confirmed = 0) => {
    const timeline = new Timeline(startOf(duelLevel("told"), "told"));
    const bare = timeline.start.board.pieces.flatMap(({ kind }, square) => (kind === "empty" ? [square] : []));
    const first = lay(10, bare[0]);
    timeline.advance(20);
    timeline.revise([first]);
    timeline.revise([], [first]);
    timeline.advance(10);
    timeline.confirm(confirmed);
    return types(timeline.revise(next.map(([place, seat]) => lay(25, bare[place], seat))));
  };
  const [same, elsewhere, rival] = [
    [0, 0],
    [1, 0],
    [0, 1],
  ];
  expect([toldOf([same]), toldOf([same], 20)]).toEqual([[], []]);
  expect([toldOf([elsewhere]), toldOf([rival]), toldOf([same, same]), toldOf([same], 21)]).toEqual(
    Array(4).fill(["laid"]),
  );
});

test("a round keeps that it was untimed, and nothing else of how it was started", () => {
  const roundOf = (start) => new Timeline({ ...start, commands: [lay(0, 7)], title: "" }).round();
  expect(roundOf(SOLO)).toStrictEqual({ ...SOLO, commands: [], ticks: 0 });
  expect(roundOf({ ...SOLO, untimed: true })).toStrictEqual({ ...SOLO, untimed: true, commands: [], ticks: 0 });
});

test("a reshuffle keeps the queue, changes what follows it, and leaves a puzzle alone", () => {
  const queuesAfter = (seed) => {
    const timeline = new Timeline(SOLO);
    if (seed) timeline.reshuffle(seed);
    const [shown] = timeline.game.queues;
    for (let laid = 0; laid < 5; laid++) timeline.apply({ type: "lay", square: 7 });
    return [shown, timeline.game.queues[0]];
  };
  expect(queuesAfter(7)[0]).toEqual(queuesAfter()[0]);
  expect(queuesAfter(7)[1]).not.toEqual(queuesAfter()[1]);
  const puzzle = new Timeline(NET);
  puzzle.reshuffle(7);
  expect(puzzle.game).toEqual(gameFrom(NET));
});
