// The laws that replays and play over a network rest on.
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { trace } from "../flow.ts";
import { play, scriptsFor } from "./duel.testing.ts";
import { NOTICE } from "./terms.ts";

const KINDS = [
  ["two seats", scriptsFor(2, { resigning: true })],
  ["four seats", scriptsFor(4, { resigning: true })],
];
const PAIRS = [
  ["today's rules", scriptsFor(2)],
  ["the classic rules", scriptsFor(2, { "joins-per-rock": 1 })],
];

const isWait = (line) => typeof line === "number";

/** All that a player sees of their own seat. */
function own({ duellists }, seat) {
  const { game, pressure, incoming } = duellists[seat];
  return { game, pressure, incoming };
}

/** Each line of a script with the tick that it is on, the waits cut into steps of 20 ticks. */
function timed(script) {
  let tick = 0;
  return script
    .flatMap((line) => (isWait(line) ? Array(line / 20).fill(20) : [line]))
    .map((line) => {
      const at = { line, tick };
      if (isWait(line)) tick += line;
      return at;
    });
}

describe.each(KINDS)("with %s", (_, scripts) => {
  it("nothing that others do changes a seat's board or gauge for two seconds", () => {
    const seen = new Set();
    fc.assert(
      fc.property(scripts, ({ start, script }) => {
        const lines = timed(script);
        let known = start;
        for (const [at, { line, tick }] of lines.entries()) {
          if (isWait(line) && tick % 100 === 0) {
            const ahead = lines.slice(at + 1).filter((later) => later.tick < tick + NOTICE - 20);
            const truth = play(known, line, ...ahead.map((later) => later.line));
            const alone = ahead.map((later) => later.line).filter((each) => isWait(each) || each.seat === 0);
            expect(own(play(known, line, ...alone).game, 0)).toEqual(own(truth.game, 0));
            for (const { type } of truth.events) seen.add(type);
          }
          known = play(known, line).game;
        }
      }),
      { numRuns: 20 },
    );
    expect([...seen]).toEqual(expect.arrayContaining(["attacked", "landed", "cancelled", "resigned", "round-ended"]));
  });

  it("the order of the seats' commands within a tick never matters", () => {
    fc.assert(
      fc.property(scripts, ({ start, script }) => {
        const order = ({ line }) => (isWait(line) ? 99 : -line.seat);
        const sorted = timed(script).toSorted((a, b) => a.tick - b.tick || order(a) - order(b));
        expect(play(start, ...sorted.map(({ line }) => line)).game).toEqual(play(start, ...script).game);
      }),
      { numRuns: 15 },
    );
  });
});

it.each([...KINDS, PAIRS[1]])("with %s, how the time is cut up never matters", (_, scripts) => {
  fc.assert(
    fc.property(scripts, fc.integer({ min: 1, max: 50 }), ({ start, script }, most) => {
      const cut = script.flatMap((line) =>
        isWait(line) ? [...Array(Math.floor(line / most)).fill(most), line % most] : [line],
      );
      expect(play(start, ...cut)).toEqual(play(start, ...script));
    }),
    { numRuns: 10 },
  );
});

describe.each(PAIRS)("by %s", (_, scripts) => {
  it("neither seat is favoured: with the seats swapped, so is the game", () => {
    fc.assert(
      fc.property(scripts, ({ start, script }) => {
        const swapped = script.map((line) => (isWait(line) ? line : { ...line, seat: 1 - line.seat }));
        const [one, other] = [script, swapped].map((lines) => play(start, ...lines).game);
        expect([own(other, 1), own(other, 0)]).toEqual([own(one, 0), own(one, 1)]);
      }),
      { numRuns: 20 },
    );
  });

  it("no rock lands on the line, or on the square that it enters next", () => {
    let landed = 0;
    fc.assert(
      fc.property(scripts, ({ start, script }) => {
        let duel = start;
        for (const { line } of timed(script)) {
          const { game, events } = play(duel, line);
          for (const { seat, square } of events.filter(({ type }) => type === "landed")) {
            landed++;
            const before = duel.duellists[seat].game;
            const { path, stop } = trace(before, before.head);
            expect([...path, stop].map((step) => step.square)).not.toContain(square);
          }
          duel = game;
        }
      }),
      { numRuns: 30 },
    );
    expect(landed).toBeGreaterThan(10);
  });
});
