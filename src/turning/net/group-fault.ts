import type { Square } from "../../pipes/grid.ts";
import { PORT_BITS } from "../../pipes/port.ts";
import { limbCount, type Mask, sidesIn } from "../../pipes/side.ts";
import { facing, sideAt } from "./graph.ts";
import type { Fault } from "./groups.ts";
import type { Deductions, ReasoningTime } from "./history.ts";

/** A loop or an island that some `sides` of a tile would make, and the limbs of other tiles that it is made of. */
export interface GroupFault {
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
export function groupFault(
  history: Deductions,
  square: Square,
  limbs: Mask,
  moment: ReasoningTime,
): GroupFault | undefined {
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
