import type { Square } from "../pipes/grid.ts";
import type { Mark } from "./marks.ts";

export type Change =
  | { readonly type: "turn"; readonly square: Square; readonly steps: number }
  | { readonly type: "lock"; readonly squares: readonly Square[] }
  | { readonly type: "mark"; readonly square: Square; readonly side: number; readonly from: Mark; readonly to: Mark };

/** What one undo takes back: usually one change, but all those of a stroke. */
export type Move = readonly Change[];

/** A list that later games share, so that a long history costs nothing to extend. */
export type Moves = { readonly last: Move; readonly earlier: Moves } | undefined;

/** The history with a change as a new move, or with `more`, as more of the last. */
export function withChange(moves: Moves, change: Change, more?: boolean): Moves {
  return more && moves ? { last: [...moves.last, change], earlier: moves.earlier } : { last: [change], earlier: moves };
}

/** The history with another change in place of its last, or with none. */
export function withLastChange({ last, earlier }: NonNullable<Moves>, change?: Change): Moves {
  const changes = [...last.slice(0, -1), ...(change ? [change] : [])];
  return changes.length > 0 ? { last: changes, earlier } : earlier;
}
