import { NOWHERE, neighbour, type Square, wallsOf } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, opposite, type Side, sidesOf } from "../../pipes/side.ts";
import type { NetBoard } from "../board.ts";
import type { Objection } from "../hint.ts";
import { DRY, wetting } from "../water.ts";
import { faultsOf, LOOP } from "./faults.ts";
import type { Notes } from "./notes.ts";
import { REACH } from "./reason.ts";
import { FITTING, isSettled, masksOf, only, shut, TURNS, type Ways } from "./ways.ts";

/** An objection, all the ways of the tile that it rules out, and the tiles that show it. */
export interface Case {
  readonly objection: Objection;
  readonly against: Ways;
  readonly involved: readonly Square[];
}

/** Why a tile is about to lose some ways, as the notes stand. */
export function caseAgainst(board: NetBoard, notes: Notes, square: Square, lost: Ways): Case[] {
  const simple = sidesOf(CROSS).flatMap((side) => caseFromSide(board, notes, square, side) ?? []);
  const left = simple.reduce((ways, { against }) => ways & ~against, lost);
  return [...simple, ...masksOf(left).map((mask) => caseFromGroups(board, notes, square, mask))];
}

/** As few of a tile's cases as rule out all that they do together, starting with one against how it now lies. */
export function shortest(cases: readonly Case[], mask: Mask): Case[] {
  const all = (some: readonly Case[]) => some.reduce((ways, { against }) => ways | against, 0) & TURNS[mask];
  const kept = cases.reduceRight((kept, one) => {
    const others = kept.filter((other) => other !== one);
    return all(others) === all(cases) ? others : kept;
  }, cases);
  return kept.toSorted((one, other) => (other.against & only(mask)) - (one.against & only(mask)));
}

function caseFromSide({ grid, tiles }: NetBoard, notes: Notes, square: Square, side: Side): Case | undefined {
  const next = neighbour(grid, square, side);
  const barred = (rule: "edge" | "wall" | "hole" | "stubs" | "closed", involved: Square[]): Case => ({
    objection: { rule, sides: side },
    against: FITTING[side],
    involved,
  });
  if (next === NOWHERE) return barred(wallsOf(grid, square) & side ? "wall" : "edge", []);
  if (!tiles[next]) return barred("hole", []);
  if (notes.areDeadEnds(square, next)) return barred("stubs", [next]);
  // A side that the tile itself has settled is no reason for it to lie that way.
  const disputed = notes.ways[square] & ~FITTING[notes.facts[square] & (side | shut(side))];
  if (!disputed) return undefined;
  // An unsettled elbow knows one side only by the side opposite, so the cause lies further along.
  const involved = [next];
  for (let at = next; !isSettled(notes.ways[at]) && limbCount(tiles[at]) === 2; involved.push(at)) {
    at = neighbour(grid, at, side);
    if (at === NOWHERE || at === square) break;
  }
  if (notes.facts[square] & shut(side)) return barred("closed", involved);
  return { objection: { rule: "needed", sides: side }, against: FITTING[shut(side)], involved };
}

function caseFromGroups(board: NetBoard, notes: Notes, square: Square, mask: Mask): Case {
  const joined = notes.facts[square] & CROSS;
  const rule = notes.groups.faultOf(square, mask ^ joined);
  if (!rule) return caseFromLookingAhead(notes, square, mask);
  const sides = sidesOf(mask ^ joined).find((side) => notes.groups.faultOf(square, side) === rule) ?? mask ^ joined;
  // The board with only the limbs that are known to join, and those in question.
  const tiles = notes.facts.map((facts) => facts & CROSS);
  tiles[square] |= sides;
  for (const side of sidesOf(sides)) tiles[neighbour(board.grid, square, side)] |= opposite(side);
  const involved =
    rule === "loop"
      ? squaresWhere(faultsOf({ ...board, tiles }, true), (faults) => faults & LOOP)
      : squaresWhere(wetting({ ...board, tiles }, square).distance, (distance) => distance !== DRY);
  return { objection: { rule, sides }, against: FITTING[sides | joined], involved };
}

function caseFromLookingAhead(notes: Notes, square: Square, mask: Mask): Case {
  const before = notes.ways.slice();
  const sides = mask & ~notes.facts[square];
  notes.suppose(square, mask);
  notes.follow(REACH);
  const objection = { rule: "lookahead", sides, clash: notes.clash ?? "leak" } as const;
  const involved = squaresWhere(notes.ways, (ways, at) => ways !== before[at]);
  notes.retract();
  return { objection, against: only(mask), involved };
}

function squaresWhere(values: ArrayLike<number>, holds: (value: number, square: Square) => unknown): Square[] {
  return Array.from(values, (_, square) => square).filter((square) => holds(values[square], square));
}
