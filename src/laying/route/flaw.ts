// What a search would take for ever to find out about a board, and a look at it shows at once.

import { NOWHERE, type Square } from "../../pipes/grid.ts";
import { type Mask, opposite, SIDES, type Side } from "../../pipes/side.ts";
import { sourceOf } from "../level.ts";
import { type RouteBoard, withAllLifted } from "./board.ts";
import { Workboard } from "./workboard.ts";

export type RouteFlaw =
  /** It has no drain, more pieces than empty squares, or a line one piece too long or short to end at its drain. */
  | { readonly flaw: "drainless" | "crowded" | "odd" }
  /** A piece that is part of the board points at something that can never meet it. */
  | { readonly flaw: "leaky"; readonly square: Square }
  /** Every opening has to meet one that faces it, and more of them face `side` than face the other way. */
  | { readonly flaw: "unbalanced"; readonly side: Side };

export function routeFlaw(played: RouteBoard): RouteFlaw | undefined {
  const board = withAllLifted(played);
  const { pieces, tray } = board;
  const workboard = new Workboard(board);
  if (workboard.drains === 0) return { flaw: "drainless" };
  const used = [...pieces.keys()].filter((square) => pieces[square].kind !== "drain" || workboard.drains === 1);
  const square = used.find((at) => workboard.masks[at] & ~workboard.allowed[at]);
  if (square !== undefined) return { flaw: "leaky", square };
  if (tray.length > pieces.filter(({ kind }) => kind === "empty").length) return { flaw: "crowded" };
  if (workboard.drains > 1) return undefined;
  const masks = [...tray, ...pieces.map(({ mask }) => mask)];
  const facing = (side: Mask) => masks.filter((mask) => mask & side).length;
  const side = SIDES.find((one) => facing(one) > facing(opposite(one)));
  if (side) return { flaw: "unbalanced", side };
  return hasWrongParity(workboard) ? { flaw: "odd" } : undefined;
}

/** Each pipe takes the water to the other colour of a chessboard, unless a tunnel joins two squares of one colour. */
function hasWrongParity({ pieces, facing, lineLength }: Workboard): boolean {
  const colours = new Map([[sourceOf({ pieces }), 0]]);
  for (const [square, colour] of colours) {
    for (const next of facing.subarray(square * 4, square * 4 + 4)) {
      if (colours.get(next) === colour) return false;
      if (next !== NOWHERE) colours.set(next, 1 - colour);
    }
  }
  return colours.get(pieces.findIndex(({ kind }) => kind === "drain")) === lineLength % 2;
}
