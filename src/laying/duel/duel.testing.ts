import fc from "fast-check";
import { maskAt } from "../../formats/boards/glyph.ts";
import { drawn } from "../drawn.testing.ts";
import { advanceDuel, applyDuel, startDuel } from "./duel.ts";
import { POLICIES } from "./state.ts";

export const OPEN = ".......... .......... .......... >......... .......... .......... ..........";

/** A duel on a level, or on rows that are separated by spaces. */
export function duelOn(rows, headers = {}, deal = 1) {
  const level = typeof rows === "string" ? drawn(rows, { mode: "duel", target: 100, ...headers }) : rows;
  return startDuel(level, deal);
}

/** The duel with these pieces at the front of every queue. */
export function dealt(duel, glyphs) {
  const duellists = duel.duellists.map((duellist) => {
    const queue = [...[...glyphs].map((glyph) => maskAt(glyph, 0)), ...duellist.game.queues[0]];
    return { ...duellist, game: { ...duellist.game, queues: [queue] } };
  });
  return { ...duel, duellists };
}

/** The duel with one seat changed. */
export function seated(duel, seat, changes) {
  return { ...duel, duellists: duel.duellists.with(seat, { ...duel.duellists[seat], ...changes }) };
}

export function lay(square, seat = 0) {
  return { type: "lay", square, seat };
}

export function fire(seat = 0) {
  return { type: "fire", seat };
}

/** On OPEN: lays `joined` straights ahead in the source's row, then the one that joins them. */
export function linkUp(joined, seat = 0, from = 31) {
  return [...Array.from({ length: joined }, (_, ahead) => lay(from + 1 + ahead, seat)), lay(from, seat)];
}

/** Both seats lay on each square in turn. */
export function tended(...squares) {
  return squares.flatMap((square) => [lay(square), lay(square, 1)]);
}

/** Plays commands, and numbers of ticks to wait, and gathers the events. */
export function play(start, ...script) {
  let game = start;
  const events = [];
  for (const line of script) {
    const outcome = typeof line === "number" ? advanceDuel(game, line) : applyDuel(game, line);
    game = outcome.game;
    events.push(...outcome.events);
  }
  return { game, events };
}

export function typesOf(events) {
  return events.map(({ type }) => type);
}

/** Every seat lays straights in and beside the source's row in any order, and fires. Waits are multiples of 20 ticks. */
export function scriptsFor(seats, { resigning = false, ...headers } = {}) {
  const seat = fc.nat(seats - 1);
  const square = fc.oneof(
    { weight: 5, arbitrary: fc.integer({ min: 31, max: 38 }) },
    { weight: 1, arbitrary: fc.integer({ min: 21, max: 48 }) },
  );
  const line = fc.oneof(
    { weight: 15 * seats, arbitrary: fc.record({ type: fc.constant("lay"), square, seat }) },
    { weight: 4 * seats, arbitrary: fc.record({ type: fc.constant("fire"), seat }) },
    {
      weight: seats,
      arbitrary: fc.record({ type: fc.constant("target"), policy: fc.constantFrom(...POLICIES), seat }),
    },
    { weight: Number(resigning), arbitrary: fc.record({ type: fc.constant("resign"), seat }) },
    { weight: 20, arbitrary: fc.integer({ min: 1, max: 10 }).map((steps) => 20 * steps) },
  );
  const today = "joins-per-rock" in headers ? {} : { seats, "charge-cost": 1, trail: 4, "repeat-delay": 0 };
  const terms = { fuse: 9, "quicken-every": 2, warning: 2, ...today, ...headers };
  return fc
    .array(line, { minLength: 45 * seats, maxLength: 60 * seats })
    .map((script) => ({ start: dealt(duelOn(OPEN, terms), "─".repeat(120)), script }));
}
