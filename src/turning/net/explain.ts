import { NOWHERE, neighbour, type Square, wallsOf } from "../../pipes/grid.ts";
import { CROSS, limbCount, type Mask, opposite, SIDES, type Side, sidesOf } from "../../pipes/side.ts";
import type { NetBoard } from "../board.ts";
import type { Hint, Objection } from "../hint.ts";
import { DRY, tileCount, wetting } from "../water.ts";
import { faultsOf, LOOP } from "./faults.ts";
import { isDeadEnd } from "./glance.ts";
import type { Notes } from "./notes.ts";
import { REACH } from "./reason.ts";
import { AGREED, FITTING, isSettled, masksOf, only, shut, TURNS, type Ways } from "./ways.ts";

/** An objection, all the ways of the tile that it rules out, and the tiles that show it. */
interface Case {
  readonly objection: Objection;
  readonly against: Ways;
  readonly involved: readonly Square[];
}

/** Why the notes settled a tile. It rewinds them to each of the tile's changes, to see what was known at the time. */
export function explain(board: NetBoard, notes: Notes, square: Square): Pick<Hint, "objections" | "involved"> {
  const cases: Case[] = [];
  const changes = notes.changedSince(0).flatMap((changed, change) => (changed === square ? change : []));
  for (const change of changes.reverse()) {
    const after = notes.ways[square];
    notes.rewind(change);
    const lost = notes.ways[square] ^ after;
    const simple = SIDES.flatMap((side) => caseFromSide(board, notes, square, side) ?? []);
    const harder = masksOf(lost & ~ruledOutBy(simple)).map((mask) => caseFromGroups(board, notes, square, mask));
    cases.unshift(...simple.filter(({ against }) => against & lost), ...harder);
  }
  const needed = fewest(cases, board.tiles[square]);
  const involved = new Set(needed.flatMap((one) => one.involved));
  involved.delete(square);
  return { objections: needed.map((one) => one.objection), involved: [...involved] };
}

function ruledOutBy(cases: readonly Case[]): Ways {
  return cases.reduce((ways, { against }) => ways | against, 0);
}

/** Drops the cases that add nothing to the others, and puts first those against how the tile now lies. */
function fewest(cases: readonly Case[], mask: Mask): Case[] {
  const kept = cases.reduceRight((kept, one) => {
    const others = kept.filter((other) => other !== one);
    return one.against & TURNS[mask] & ~ruledOutBy(others) ? kept : others;
  }, cases);
  return kept.toSorted((one, other) => (other.against & only(mask)) - (one.against & only(mask)));
}

function caseFromSide(board: NetBoard, { ways }: Notes, square: Square, side: Side): Case | undefined {
  const { grid, tiles } = board;
  const next = neighbour(grid, square, side);
  const barred = (rule: "edge" | "wall" | "hole" | "stubs" | "closed", involved: Square[]): Case => ({
    objection: { rule, sides: side },
    against: FITTING[side],
    involved,
  });
  if (next === NOWHERE) return barred(wallsOf(grid, square) & side ? "wall" : "edge", []);
  if (!tiles[next]) return barred("hole", []);
  if ([square, next].every((at) => isDeadEnd(tiles[at], tileCount(board)))) return barred("stubs", [next]);
  // An unsettled elbow knows one side only by the side opposite, so the cause lies further along.
  const involved = new Set([next]);
  for (const at of involved) {
    if (!isSettled(ways[at]) && limbCount(tiles[at]) === 2) involved.add(neighbour(grid, at, side));
    involved.delete(NOWHERE);
  }
  if (AGREED[ways[next]] & shut(opposite(side))) return barred("closed", [...involved]);
  if (!(AGREED[ways[next]] & opposite(side))) return undefined;
  return { objection: { rule: "needed", sides: side }, against: FITTING[shut(side)], involved: [...involved] };
}

function caseFromGroups(board: NetBoard, notes: Notes, square: Square, mask: Mask): Case {
  const joined = AGREED[notes.ways[square]] & CROSS;
  const fresh = mask ^ joined;
  const rule = notes.groups.faultOf(square, fresh);
  if (!rule) return caseFromLookingAhead(notes, square, mask, fresh);
  const sides = sidesOf(fresh).find((side) => notes.groups.faultOf(square, side) === rule) ?? fresh;
  // The board with only the limbs that are known to join, and those in question.
  const tiles = Uint8Array.from(notes.ways, (ways) => AGREED[ways] & CROSS);
  tiles[square] |= sides;
  for (const side of sidesOf(sides)) tiles[neighbour(board.grid, square, side)] |= opposite(side);
  const marks =
    rule === "loop"
      ? faultsOf({ ...board, tiles }, true).map((faults) => faults & LOOP)
      : wetting({ ...board, tiles }, square).distance.map((distance) => distance - DRY);
  const involved = [...marks.keys()].filter((at) => marks[at]);
  return { objection: { rule, sides }, against: FITTING[sides | joined], involved };
}

function caseFromLookingAhead(notes: Notes, square: Square, mask: Mask, sides: Mask): Case {
  const mark = notes.changes;
  notes.keep(square, only(mask));
  notes.follow(REACH);
  const objection = { rule: "lookahead", sides, clash: notes.clash as NonNullable<Notes["clash"]> } as const;
  const involved = notes.changedSince(mark);
  notes.rewind(mark);
  return { objection, against: only(mask), involved };
}
