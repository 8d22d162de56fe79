import { CROSS } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { TapBoard } from "../board.ts";
import { bareHint, type TileHint } from "../hint.ts";
import { cheapestRoute } from "./route.ts";

/** The first turn, going from the tap, on a cheapest route. Undefined if the board is solved or cannot be. */
export function* tapHint(board: TapBoard): Work<TileHint | undefined> {
  const route = yield* cheapestRoute(board);
  const step = route?.steps.find(({ square, mask }) => board.tiles[square] !== mask);
  return step && bareHint("route", step.square, step.mask, CROSS);
}
