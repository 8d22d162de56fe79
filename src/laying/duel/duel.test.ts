import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ticksOf } from "../../pipes/ticks.ts";
import { trace } from "../flow.ts";
import { dealt, duelOn, lay, OPEN, play, SCRIPTS, tended, typesOf } from "./duel.testing.ts";
import { advanceDuel, applyDuel } from "./duel.ts";
import { quickenings, ticksToQuicken } from "./pace.ts";
import { REST } from "./rounds.ts";
import { matchScore, roundOf } from "./state.ts";
import { handicapped, USUAL_TERMS } from "./terms.ts";

const STRAIGHT = ">......... .......... ..........";
/** With a fuse of 2 s and 1 s a pipe, water that has nowhere to go leaks on this tick. */
const LEAK = ticksOf(3);

describe("a round", () => {
  it("gives both seats the same board and deal, whatever the other lays", () => {
    const start = duelOn(OPEN);
    expect(start.duellists[0]).toEqual(start.duellists[1]);
    const { game } = play(start, lay(32), lay(31), lay(40, 1), 5, lay(41, 1));
    expect(game.duellists[0].game.queues[0]).toEqual(game.duellists[1].game.queues[0]);
    expect(game.duellists.map(({ game }) => game.pieces[32].kind)).toEqual(["pipe", "empty"]);
  });

  it("starts the water together", () => {
    const { events } = play(duelOn(STRAIGHT), ticksOf(2));
    expect(events.map(({ type, seat }) => [type, seat])).toEqual([
      ["released", 0],
      ["released", 1],
    ]);
  });

  it("starts it at once on a level with no fuse", () => {
    const start = duelOn(STRAIGHT);
    const { game } = play(duelOn({ ...start.level, fuse: undefined }), ticksOf(1));
    expect(game.winners).toEqual(["neither"]);
  });

  it.each([0, 1])("goes to seat %i when the other leaks", (seat) => {
    const { game, events } = play(dealt(duelOn(STRAIGHT), "─"), lay(1, seat), LEAK);
    expect(events.at(-1)).toEqual({ type: "round-ended", winner: seat });
    expect(game.duellists.map(({ game }) => [game.phase, game.cleared])).toEqual([
      ["over", seat === 0],
      ["over", seat === 1],
    ]);
    expect([roundOf(game), game.winner, game.resumesAt]).toEqual([1, undefined, LEAK + REST]);
  });

  it("goes to the higher score when both leak at once", () => {
    const ahead = [lay(2, 1), lay(1, 1), lay(1), lay(2)];
    expect(play(dealt(duelOn(STRAIGHT), "──"), ...ahead, ticksOf(5)).game.winners).toEqual([1]);
  });

  it("is never cleared by length alone", () => {
    const { game, events } = play(dealt(duelOn(STRAIGHT, { target: 1 }), "──"), ...tended(1, 2), ticksOf(4.5));
    expect(typesOf(events)).toContain("filled");
    expect(typesOf(events)).not.toContain("cleared");
    expect(game.duellists[0].game.cleared).toBe(false);
  });

  it("takes no piece for a seat that is not there, on the source, or between rounds", () => {
    const start = duelOn(STRAIGHT);
    expect(applyDuel(start, lay(1, 2))).toEqual({ game: start, events: [] });
    expect(applyDuel(start, lay(0, 1)).game).toBe(start);
    expect(applyDuel(start, lay(0, 1)).events).toEqual([{ type: "refused", square: 0, why: "permanent", seat: 1 }]);
    const resting = play(start, LEAK).game;
    expect(applyDuel(resting, lay(5)).game).toBe(resting);
  });
});

describe("the water", () => {
  const LONG = ">──────────";
  const paces = ({ duellists }) => duellists.map(({ game }) => game.level.pace);

  it("quickens for both, counting from the end of the fuse", () => {
    const start = duelOn(LONG, { "quicken-every": 2, "quicken-by": 50 });
    expect([quickenings(start), ticksToQuicken(start)]).toEqual([0, ticksOf(4)]);
    expect(paces(play(start, ticksOf(4) - 1).game)).toEqual([120, 120]);
    expect(paces(play(start, ticksOf(4)).game)).toEqual([80, 80]);
    const { game, events } = play(start, ticksOf(6.5));
    expect([paces(game), ticksToQuicken(game)]).toEqual([[60, 60], ticksOf(1.5)]);
    expect(typesOf(events).filter((type) => type === "quickened")).toHaveLength(2);
  });

  it("is slower for the seat with a handicap, from the first pipe to the last", () => {
    const start = duelOn(LONG, { slower: "0 50", "quicken-every": 2, "quicken-by": 50 });
    expect(paces(start)).toEqual([120, 180]);
    expect(paces(play(start, ticksOf(4)).game)).toEqual([80, 120]);
    expect(play(start, ticksOf(13)).game.winners).toEqual([1]);
  });

  it("gives each step of a handicap to one seat", () => {
    expect(handicapped(0)).toEqual(USUAL_TERMS);
    expect(handicapped(1)).toMatchObject({ slower: [0, 35], mostRocks: [2, 3] });
    expect(handicapped(-3)).toMatchObject({ slower: [105, 0], mostRocks: [3, 0] });
  });
});

describe("a match", () => {
  const takeRound = (duel, seat) => play(dealt(duel, "─"), lay(1, seat), LEAK + REST).game;

  it("goes to the first seat with two rounds, and then stands still", () => {
    const level = takeRound(takeRound(duelOn(STRAIGHT), 1), 0);
    expect([level.winner, roundOf(level)]).toEqual([undefined, 3]);
    const over = takeRound(level, 1);
    expect([over.winner, over.winners, roundOf(over), over.tick]).toEqual([1, [1, 0, 1], 3, 3 * LEAK + 2 * REST]);
    expect(advanceDuel(over, 1000)).toEqual({ game: over, events: [] });
  });

  it("starts each round on a clean board with a new deal, and carries the scores", () => {
    const start = duelOn(STRAIGHT);
    const { game, events } = play(dealt(start, "──"), lay(1), lay(2), lay(1, 1), ticksOf(4) + REST);
    expect(events.at(-1)).toEqual({ type: "round-started", round: 2 });
    expect(game.duellists[0].game.pieces).toEqual(start.level.pieces);
    expect(game.duellists[0].game.dealer).not.toEqual(start.duellists[0].game.dealer);
    expect(game.duellists[0].dice).not.toBe(start.duellists[0].dice);
    expect(game.duellists.map(matchScore)).toEqual([50, 50]);
  });

  it("is drawn if five rounds leave it level, and otherwise goes to the leader", () => {
    const idle = play(duelOn(STRAIGHT), 1e6).game;
    expect([idle.winner, idle.winners.length]).toEqual(["neither", 5]);
    expect(play(takeRound(duelOn(STRAIGHT), 1), 1e6).game.winner).toBe(1);
  });
});

describe("lockstep", () => {
  it("gives the same game however the time is cut up", () => {
    fc.assert(
      fc.property(SCRIPTS, fc.integer({ min: 1, max: 50 }), ({ start, script }, most) => {
        const cut = script.flatMap((line) =>
          typeof line === "number" ? [...Array(Math.floor(line / most)).fill(most), line % most] : [line],
        );
        expect(play(start, ...cut)).toEqual(play(start, ...script));
      }),
      { numRuns: 15 },
    );
  });

  it("favours neither seat: with the seats swapped, so is the game", () => {
    fc.assert(
      fc.property(SCRIPTS, ({ start, script }) => {
        const swapped = script.map((line) => (typeof line === "number" ? line : lay(line.square, 1 - line.seat)));
        const [one, other] = [script, swapped].map((lines) => play(start, ...lines).game);
        expect(other.duellists.toReversed()).toEqual(one.duellists);
      }),
      { numRuns: 25 },
    );
  });

  it("shows every rock for the whole warning, and never drops one on the line or the square that it enters next", () => {
    let landed = 0;
    fc.assert(
      fc.property(SCRIPTS, ({ start, script }) => {
        const sent = new Map();
        let duel = start;
        for (const line of script.flatMap((line) => (typeof line === "number" ? Array(line / 20).fill(20) : [line]))) {
          const { game, events } = play(duel, line);
          for (const { type, seat, square, targets } of events) {
            if (type === "attacked") for (const target of targets) sent.set(`${1 - seat} ${target}`, duel.tick);
            if (type !== "landed") continue;
            landed++;
            expect(game.tick - sent.get(`${seat} ${square}`)).toBeGreaterThanOrEqual(USUAL_TERMS.warning);
            const before = duel.duellists[seat].game;
            const { path, stop } = trace(before, before.head);
            expect([...path, stop].map((step) => step.square)).not.toContain(square);
          }
          duel = game;
        }
      }),
      { numRuns: 25 },
    );
    expect(landed).toBeGreaterThan(10);
  });
});
