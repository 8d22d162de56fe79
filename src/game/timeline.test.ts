import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { clamp } from "../pipes/clamp.ts";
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
