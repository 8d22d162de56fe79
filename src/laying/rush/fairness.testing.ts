import { NOWHERE, neighbour } from "../../pipes/grid.ts";
import { opposite, SIDES, sidesOf } from "../../pipes/side.ts";
import { flawOf } from "../flaw.ts";
import { sourceOf } from "../level.ts";
import { inletsOf } from "../piece.ts";

export function count({ pieces }, kind) {
  return pieces.filter((piece) => piece.kind === kind).length;
}

/** What is wrong with a level's layout. One list, checked once, keeps thousands of levels quick. */
export function faultsOf(level) {
  const { grid, pieces, target } = level;
  const source = sourceOf(level);
  const isBare = (square) => pieces[square]?.kind === "empty";
  const free = (square) => SIDES.map((side) => neighbour(grid, square, side)).filter(isBare);
  const first = neighbour(grid, source, pieces[source].mask);
  const reached = new Set([first]);
  for (const square of reached) for (const next of onFrom(level, square)) if (isBare(next)) reached.add(next);
  const faces = ({ mask }, square) => sidesOf(mask).every((side) => isBare(neighbour(grid, square, side)));
  return [
    count(level, "source") !== 1 && "there is not one source",
    free(source).length < 4 && "the source is beside something",
    SIDES.some((side) => neighbour({ ...grid, wrap: false }, source, side) === NOWHERE) &&
      "the source is on the border",
    neighbour(grid, first, pieces[source].mask) === NOWHERE && "the first pipe cannot go straight on",
    reached.size < count(level, "empty") && "some squares are cut off",
    reached.size < 1.5 * target && "there is too little room",
    [...reached].some((square) => free(square).length < 2) && "there is a dead end",
    !pieces.every(faces) && "a piece opens onto an obstacle",
    flawOf(level),
  ].filter(Boolean);
}

/** The squares next to one, or just past a straight piece that is next to it and lets water in. */
function onFrom({ grid, pieces }, square) {
  return SIDES.map((side) => {
    const next = neighbour(grid, square, side);
    const passes = next !== NOWHERE && pieces[next].mask & side && inletsOf(pieces[next]) & opposite(side);
    return passes ? neighbour(grid, next, side) : next;
  });
}
