import { NOWHERE, neighbour } from "../pipes/grid.ts";
import { SIDES } from "../pipes/side.ts";
import { sourceOf } from "./level.ts";

export function count({ pieces }, kind) {
  return pieces.filter((piece) => piece.kind === kind).length;
}

/** What is wrong with a level's layout. One list, checked once, keeps thousands of levels quick. */
export function faultsOf(level) {
  const { grid, pieces, target } = level;
  const source = sourceOf(level);
  const free = (square) =>
    SIDES.map((side) => neighbour(grid, square, side)).filter((next) => pieces[next]?.kind === "empty");
  const first = neighbour(grid, source, pieces[source].mask);
  const reached = new Set([first]);
  for (const square of reached) for (const next of free(square)) reached.add(next);
  return [
    count(level, "source") !== 1 && "there is not one source",
    free(source).length < 4 && "the source is on the border or beside a blocked square",
    neighbour(grid, first, pieces[source].mask) === NOWHERE && "the first pipe cannot go straight on",
    reached.size < count(level, "empty") && "some squares are cut off",
    reached.size < 1.5 * target && "there is too little room",
    [...reached].some((square) => free(square).length < 2) && "there is a dead end",
  ].filter(Boolean);
}
