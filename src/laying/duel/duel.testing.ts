import fc from "fast-check";
import { maskAt } from "../../formats/boards/glyph.ts";
import { drawn } from "../drawn.testing.ts";
import { advanceDuel, applyDuel, startDuel } from "./duel.ts";

export const OPEN = ".......... .......... .......... >......... .......... .......... ..........";

/** A duel on a level, or on rows that are separated by spaces. */
export function duelOn(rows, headers = {}, deal = 1) {
  const level = typeof rows === "string" ? drawn(rows, { mode: "duel", target: 100, ...headers }) : rows;
  return startDuel(level, deal);
}

/** The duel with these pieces at the front of both queues. */
export function dealt(duel, glyphs) {
  const duellists = duel.duellists.map((duellist) => {
    const queue = [...[...glyphs].map((glyph) => maskAt(glyph, 0)), ...duellist.game.queues[0]];
    return { ...duellist, game: { ...duellist.game, queues: [queue] } };
  });
  return { ...duel, duellists };
}

export function lay(square, seat = 0) {
  return { type: "lay", square, seat };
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

/** Both seats lay straights along the source's row in any order, which makes link-ups, rocks and cancels. */
export const SCRIPTS = fc
  .array(
    fc.oneof(
      { weight: 3, arbitrary: fc.tuple(fc.integer({ min: 31, max: 38 }), fc.nat(1)).map((both) => lay(...both)) },
      { weight: 1, arbitrary: fc.integer({ min: 1, max: 12 }).map((steps) => 20 * steps) },
    ),
    { minLength: 50, maxLength: 80 },
  )
  .map((script) => {
    const terms = { fuse: 15, "joins-per-rock": 1, "quicken-every": 2, "replace-delay": 0 };
    return { start: dealt(duelOn(OPEN, terms), "─".repeat(80)), script };
  });
