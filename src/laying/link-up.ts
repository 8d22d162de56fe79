import type { Square } from "../pipes/grid.ts";
import { trace } from "./flow.ts";
import { credit, linkAwards } from "./score.ts";
import type { LayingEvent, LayingGame } from "./state.ts";

/**
 * Pays for the pipes laid ahead that the piece just laid on `square` has joined to the line. A square that has been
 * on the line never counts again, so breaking the line and mending it earns nothing.
 */
export function linkUp(game: LayingGame, square: Square, events: LayingEvent[]): LayingGame {
  if (!game.level.tuning.linkPoints) return game;
  const marks = [...game.marks];
  const ahead: Square[] = [];
  for (const { square: next } of trace(game, game.head).path) {
    if (marks[next].joined) continue;
    const linked = next !== square && marks[next].queue !== undefined;
    if (linked) ahead.push(next);
    marks[next] = { ...marks[next], joined: true, linked };
  }
  if (ahead.length === 0) return { ...game, marks };
  const awards = linkAwards(game.level, ahead.length);
  events.push({ type: "linked", square, ahead, awards });
  return { ...game, marks, tally: credit(game.tally, awards) };
}
