import type { Work } from "../../pipes/work.ts";
import type { TapBoard } from "../board.ts";
import { cheapestRoute } from "./route.ts";

/** The fewest quarter turns that join the tap to the drain, and the board after them. Undefined if nothing does. */
export function* solveTap(board: TapBoard): Work<{ par: number; board: TapBoard } | undefined> {
  const route = yield* cheapestRoute(board);
  if (!route) return undefined;
  const tiles = board.tiles.slice();
  for (const { square, mask } of route.steps) tiles[square] = mask;
  return { par: route.par, board: { ...board, tiles } };
}
