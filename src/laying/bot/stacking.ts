import { coordinates, type Square } from "../../pipes/grid.ts";
import type { Mask } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { type Plumbing, trace } from "../flow.ts";
import { landingOf } from "../game.ts";
import { type Line, lineOf, lineWith } from "../line.ts";
import { PIPES } from "../piece.ts";
import type { PlayerView } from "../player.ts";
import type { LayingMove } from "./moves.ts";
import type { Plan } from "./plan.ts";

/** How many stacks are kept at each depth of the queue, and how many columns to each side of the line's end are tried. */
const BEAM = 12;
const REACH = 4;

/** In pipes: the worth of an end that can go on, and of each shape that would extend it. */
const OPEN = 4;
const CHOICE = 0.3;
/** The cost of each piece that has to be dropped only to prop up the next one of the line. */
const PROP = 0.35;

/** The board after some pieces of the queues have been dropped. */
interface Stack {
  readonly line: Line;
  readonly queues: PlayerView["queues"];
  readonly length: number;
  readonly first?: LayingMove;
  /** Its worth now, plus a quarter of what it was a drop ago, so that of two like stacks the quicker wins. */
  readonly worth: number;
}

/** Where to drop the next piece of a bonus round, by a beam search over the queue. Nowhere once the line is closed. */
export function* planDrop(view: PlayerView): Work<Plan | undefined> {
  const line = lineOf(view, view.head);
  if (line.stop.end !== "empty" || propsFor(line, line.stop.square) === undefined) return undefined;
  let stacks: Stack[] = [{ line, queues: view.queues, length: 0, worth: 0 }];
  const depth = view.queues[0].length;
  for (let dropped = 0; dropped < depth; dropped++) {
    const next: Stack[] = [];
    for (const stack of stacks) {
      next.push(...dropsOn(stack));
      yield dropped / depth;
    }
    if (next.length === 0) break;
    stacks = next.sort((a, b) => b.worth - a.worth).slice(0, BEAM);
  }
  const [{ first, line: planned }] = stacks;
  return first && { ...first, route: trace({ ...planned, wet: view.wet }, view.head).path };
}

function* dropsOn({ line, queues, length, first, worth }: Stack): Generator<Stack> {
  const [end] = coordinates(line.grid, line.stop.from.square);
  for (let column = Math.max(0, end - REACH); column <= Math.min(line.grid.width - 1, end + REACH); column++) {
    const square = landingOf(line, column);
    if (square === undefined) continue;
    for (const [queue, [mask, ...behind]] of queues.entries()) {
      const dropped = { ...line, pieces: line.pieces.with(square, { kind: "pipe", mask }) };
      const after = square === line.stop.square ? lineOf(dropped, line.stop.from) : { ...dropped, path: [] };
      const longer = length + after.path.length;
      const now = longer + prospectsOf(after);
      yield {
        line: after,
        queues: queues.with(queue, behind),
        length: longer,
        first: first ?? { queue, square },
        worth: worth / 4 + now,
      };
    }
  }
}

/** How easily the line can go on from its end. */
function prospectsOf(line: Line): number {
  const { from, square, entry } = line.stop;
  const props = line.pieces[square]?.kind === "empty" ? propsFor(line, square) : undefined;
  if (props === undefined) return 0;
  const goesOn = (mask: Mask) => mask & entry && lineWith(line, from, square, mask).stop.end === "empty";
  const choices = PIPES.filter(goesOn).length;
  return choices === 0 ? 1 : OPEN + CHOICE * choices - PROP * props;
}

/** How many pieces must be dropped first for one to rest on a square. Undefined if none ever can. */
function propsFor(plumbing: Plumbing, square: Square): number | undefined {
  const landing = landingOf(plumbing, square);
  return landing === undefined || landing < square ? undefined : (landing - square) / plumbing.grid.width;
}
