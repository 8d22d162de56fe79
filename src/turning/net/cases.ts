import { NOWHERE, type Square, wallsOf } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { LOW, PORT_BITS } from "../../pipes/port.ts";
import { limbCount, type Mask, sidesIn } from "../../pipes/side.ts";
import type { NetBoard } from "../board.ts";
import type { Objection } from "../hint.ts";
import { facing, sideAt } from "./graph.ts";
import type { Fault } from "./groups.ts";
import type { Deduction, Deductions, ReasoningTime } from "./history.ts";
import { AGREED, fitting, isStub, maskOf, masksOf, type Ways, without } from "./ways.ts";

/** An objection, all the ways of the tile that it rules out, and what it rests on. */
export interface Case {
  readonly objection: Objection;
  readonly against: Ways;
  readonly involved: readonly Square[];
  /** What earlier steps have to show: some sides of a tile, by the change that made them known. */
  readonly needs: readonly (readonly [Deduction, Mask])[];
  readonly trial?: readonly Deduction[];
}

export interface Evidence {
  readonly board: NetBoard;
  readonly history: Deductions;
  /** Whether a tile may be taken as it lies, with no step to show why. */
  isGiven(square: Square, moment: ReasoningTime): boolean;
}

/** Cases that between them rule out all that a tile had lost before a moment. Those that need no step come first. */
export function casesAgainst(evidence: Evidence, square: Square, moment: ReasoningTime): Case[] {
  const { history } = evidence;
  const sides = sidesIn(history.notes.graph.sides[square]);
  const cases = sides.flatMap((side) => caseInView(evidence, square, side, moment) ?? []);
  for (const change of history.changesOf(square, moment)) {
    const left = () => without(without(change.before, change.after), ruledOutBy(cases));
    const add = (one?: Case) => one && one.against & left() & LOW && cases.push(one);
    if (change === change.trial?.[0]) add(plainCase("supposed", maskOf(change.after), left()));
    for (const side of sides) if (left() & LOW) add(caseFromNeighbour(evidence, square, side, change));
    const trial = history.trialFor(change);
    if (trial) add({ ...plainCase("tried", maskOf(trial[0].after), trial[0].after), trial });
    for (const mask of masksOf(left()))
      if (masksOf(left()).includes(mask)) add(caseFromGroups(evidence, square, mask, change));
  }
  return cases;
}

export function ruledOutBy(cases: readonly Case[]): Ways {
  return cases.reduce((ways, { against }) => ways | against, 0);
}

function plainCase(rule: Objection["rule"], sides: Mask, against: Ways, involved: Square[] = []): Case {
  return { objection: { rule, sides }, against, involved, needs: [] };
}

function caseInView(
  { board, history, isGiven }: Evidence,
  square: Square,
  side: Mask,
  moment: ReasoningTime,
): Case | undefined {
  const { grid, tiles } = board;
  const mesh = meshOf(grid);
  const next = mesh.neighbour(square, side);
  const every = history.everyWayOf(square);
  const pointing = fitting(every, side, side);
  if (next === NOWHERE) return plainCase(wallsOf(grid, square) & side ? "wall" : "edge", side, pointing);
  if (!tiles[next]) return plainCase("hole", side, pointing);
  if (isStub(tiles[square]) && isStub(tiles[next]) && history.notes.groups.tiles > 2) {
    return plainCase("stubs", side, pointing, [next]);
  }
  if (next === square || !isGiven(next, moment)) return undefined;
  const meets = AGREED[history.notes.ways[next]] & mesh.opposite(square, side);
  return plainCase(meets ? "needed" : "closed", side, meets ? without(every, pointing) : pointing, [next]);
}

function caseFromNeighbour(
  { board, history }: Evidence,
  square: Square,
  side: Mask,
  moment: ReasoningTime,
): Case | undefined {
  const mesh = meshOf(board.grid);
  const [next, back] = [mesh.neighbour(square, side), mesh.opposite(square, side)];
  const change = next === NOWHERE ? undefined : history.knowing(next, back, moment);
  if (!change) return undefined;
  const meets = AGREED[change.after] & back;
  return {
    objection: { rule: meets ? "needed" : "closed", sides: side, shown: true },
    against: fitting(history.everyWayOf(square), side, meets ? 0 : side),
    involved: [next],
    needs: [[change, back]],
  };
}

/** The case against a tile's having all of some limbs, if they would close a loop or cut off an island. */
export function caseFromGroups(
  evidence: Evidence,
  square: Square,
  mask: Mask,
  moment: ReasoningTime,
): Case | undefined {
  const { history, isGiven } = evidence;
  const fault = groupFault(history, square, mask, moment);
  if (!fault) return undefined;
  const { rule, sides, limbs } = fault;
  const mesh = meshOf(evidence.board.grid);
  const timeOf = (at: Square, side: Mask) =>
    isGiven(at, moment) ? Number.NEGATIVE_INFINITY : (history.knowing(at, side, moment) as Deduction).time;
  // A join is shown by whichever of its two tiles had it first, and needs no step if that one lies right already.
  const isFirst = (at: Square, side: Mask) =>
    !isGiven(at, moment) && timeOf(at, side) <= timeOf(mesh.beyond(at, side), mesh.opposite(at, side));
  const unseen = [...limbs].flatMap(([at, used]) =>
    sidesIn(used)
      .filter((side) => isFirst(at, side))
      .map((side) => [at, side]),
  );
  return {
    objection: { rule, sides, group: [...limbs.keys()] },
    against: fitting(history.everyWayOf(square), sides, sides),
    involved: [],
    needs: unseen.map(([at, used]) => [history.knowing(at, used, moment) as Deduction, used]),
  };
}

/** A loop or an island that some `sides` of a tile would make, and the limbs of other tiles that it is made of. */
interface GroupFault {
  readonly rule: Fault;
  readonly sides: Mask;
  readonly limbs: ReadonlyMap<Square, Mask>;
}

/** How a tile was reached: from which side of the tile in question, and last through which of its own ports. */
interface Reached {
  readonly origin: Mask;
  readonly port: number;
}

/** What would be wrong with a tile's having some limbs. It follows the pipes that were certain, out from each limb. */
function groupFault(history: Deductions, square: Square, limbs: Mask, moment: ReasoningTime): GroupFault | undefined {
  const { graph, tiles, groups } = history.notes;
  const { links } = graph;
  const reached = new Map<Square, Reached>();
  const queue: Reached[] = sidesIn(limbs).map((origin) => ({ origin, port: facing(links, square, origin) }));
  const used = new Map<Square, Mask>();
  const certain = new Map<Square, Mask>();

  /** The limbs on the way back from a port to the tile in question. */
  const wayBack = (first: number): number[] => {
    const ports = [];
    for (let port = first; links[port] >> PORT_BITS !== square; ) {
      ports.push(port, links[port]);
      port = (reached.get(links[port] >> PORT_BITS) as Reached).port;
    }
    return ports;
  };

  for (const arrival of queue) {
    const { origin, port } = arrival;
    const at = port >> PORT_BITS;
    const earlier = reached.get(at);
    if (at === square && groups.isTree) return { rule: "loop", sides: origin, limbs: new Map() };
    if (earlier && earlier.origin !== origin && groups.isTree) {
      const loop = new Map([[at, 0]]);
      for (const end of [...wayBack(port), ...wayBack(earlier.port)]) {
        loop.set(end >> PORT_BITS, (loop.get(end >> PORT_BITS) ?? 0) | sideAt(end));
      }
      return { rule: "loop", sides: origin | earlier.origin, limbs: loop };
    }
    if (at === square && !(limbs & sideAt(port))) return undefined;
    if (at === square) continue;
    used.set(at, (used.get(at) ?? 0) | sideAt(port));
    if (earlier) continue;
    reached.set(at, arrival);
    const onward = sidesIn(history.limbsOf(at, moment)).filter(
      (side) => facing(links, at, side) >> PORT_BITS !== square,
    );
    certain.set(
      at,
      onward.reduce((mask, side) => mask | side, 0),
    );
    for (const side of onward) if (side !== sideAt(port)) queue.push({ origin, port: facing(links, at, side) });
  }
  const isFull = (at: Square, mask: Mask) => limbCount(mask) === limbCount(tiles[at]);
  const closed = isFull(square, limbs) && [...certain].every(([at, mask]) => isFull(at, mask | (used.get(at) ?? 0)));
  return closed && certain.size + 1 < groups.tiles ? { rule: "island", sides: limbs, limbs: certain } : undefined;
}
