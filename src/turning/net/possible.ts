import type { Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import { reasonOut, solutionsFrom } from "./solve.ts";
import { masksOf } from "./ways.ts";

/** That of some `sides` of a tile, just those that are in `open` have limbs. */
export interface Claim {
  readonly square: Square;
  readonly sides: Mask;
  readonly open: Mask;
}

/** Those of some claims that are true of no solution. Each is judged by itself. */
export function* falseClaims<Made extends Claim>(board: NetBoard, claims: readonly Made[]): Work<Made[]> {
  const reasoned = yield* reasonOut(board);
  if (!reasoned) return [...claims];
  const { notes, pockets } = reasoned;
  const mark = notes.changes;
  const untrue: Made[] = [];
  let unproved = claims;
  while (unproved.length > 0) {
    const [claim] = unproved;
    notes.fix(claim.square, claim.sides, claim.open);
    // Its own pocket goes first, since that is where a false claim is found out.
    const own = pockets.filter((pocket) => pocket.includes(claim.square));
    const [found] = notes.clash ? [] : yield* solutionsFrom({ ...reasoned, pockets: [...own, ...pockets] }, 1);
    notes.rewind(mark);
    if (!found) untrue.push(claim);
    unproved = found ? unproved.filter((other) => !holds(other, found)) : unproved.slice(1);
    yield 1 - unproved.length / claims.length;
  }
  return untrue;
}

function holds({ square, sides, open }: Claim, tiles: Tiles): boolean {
  return ((tiles[square] ^ open) & sides) === 0;
}

/** The tiles that do not lie the same way in every solution. */
export function* ambiguousTiles(board: NetBoard): Work<Square[]> {
  const reasoned = yield* reasonOut(board);
  if (!reasoned) return [];
  const { notes, pockets } = reasoned;
  const squares = pockets.flat().sort((one, other) => one - other);
  const claimsOf = (square: Square) =>
    masksOf(notes.ways[square]).map((open) => ({ square, sides: notes.graph.sides[square], open }));
  const claims = squares.map(claimsOf);
  const untrue = new Set(yield* falseClaims(board, claims.flat()));
  return squares.filter((_, at) => claims[at].filter((claim) => !untrue.has(claim)).length > 1);
}
