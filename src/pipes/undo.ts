/** Moves, the last first, as a list that later games share, so that a long history costs nothing to extend. */
export type Moves<Change> = { readonly last: readonly Change[]; readonly earlier: Moves<Change> } | undefined;

/** What a puzzle can undo and redo. A move is what one undo takes back: usually one change, but all those of a stroke. */
export interface Undoable<Change> {
  readonly done: Moves<Change>;
  readonly undone: Moves<Change>;
}

/** Some moves with one more. A move that changes nothing is left out. */
export function withMove<Change>(earlier: Moves<Change>, last: readonly Change[]): Moves<Change> {
  return last.length > 0 ? { last, earlier } : earlier;
}

export function afterUndo<Change>({ done, undone }: Undoable<Change>): Undoable<Change> {
  return { done: done?.earlier, undone: withMove(undone, done?.last ?? []) };
}

export function afterRedo<Change>({ done, undone }: Undoable<Change>): Undoable<Change> {
  return { done: withMove(done, undone?.last ?? []), undone: undone?.earlier };
}
