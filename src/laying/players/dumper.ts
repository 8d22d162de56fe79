import type { Square } from "../../pipes/grid.ts";
import { farthestFrom, freeSquares, isFree, lineOf, lineWith, roomOf } from "../line.ts";
import type { PlayerView, Program } from "../player.ts";
import { repeatsOn } from "../repeats.ts";
import { steadyPlayer } from "./steady.ts";

/**
 * A player with no foresight, for planning to be measured against. It lays a piece on the line's end if it fits there
 * without trapping the line, and otherwise drops it as far away as it can without jamming a square.
 */
export function dumper(rate: number, reading = 0): Program {
  return steadyPlayer(rate, reading, squareFor);
}

function squareFor(view: PlayerView): Square | undefined {
  const line = lineOf(view, view.head);
  const { square } = line.stop;
  if (!isFree(line, square)) return undefined;
  const after = lineWith(line, line.stop.from, square, view.queues[0][0]);
  const drains = after.stop.end === "drain";
  const length = view.filled.length + line.path.length + after.path.length;
  const roomy = drains ? length >= view.level.target : roomOf(after) >= Math.floor(roomOf(line) / 2);
  if (after.path.length > 0 && roomy) return square;
  const free = freeSquares(line);
  const unjammed = free.filter((other) => repeatsOn(view, other) === 0);
  return farthestFrom(line, unjammed.length > 0 ? unjammed : free);
}
