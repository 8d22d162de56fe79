import { type Grid, NOWHERE, neighbour, type Square } from "../pipes/grid.ts";
import { CROSS, type Mask, opposite, type Side } from "../pipes/side.ts";
import { type LayingBoard, sourceOf } from "./level.ts";
import { inletsOf, type Piece } from "./piece.ts";

/** A board as the water sees it. */
export interface Plumbing {
  readonly grid: Grid;
  readonly pieces: readonly Piece[];
  /** The wet sides of each square: a set, because a cross is two pipes that fill separately. */
  readonly wet: readonly Mask[];
}

/** The water's way through one square. The source has no entry. */
export interface Passage {
  readonly square: Square;
  readonly entry?: Side;
  readonly exit: Side;
}

/** Why the water goes no further. Every end but the drain is a leak. */
export type End = "edge" | "empty" | "blocked" | "full" | "mismatch" | "drain";

/** The water leaves `from` and meets `square` (NOWHERE at an edge) on its `entry` side. */
interface Meeting {
  readonly from: Passage;
  readonly square: Square;
  readonly entry: Side;
}

/** One decision of the water: it passes through the next square to `exit`, or it ends there. */
export type Step = Onward | Stop;
export type Onward = Meeting & { readonly exit: Side; readonly end?: undefined };
export type Stop = Meeting & { readonly end: End };

/** Water goes straight over a cross, and out of any other pipe by the opening it did not come in by. */
export function exitOf(mask: Mask, entry: Side): Side {
  return mask === CROSS ? opposite(entry) : ((mask & ~entry) as Side);
}

/** Decides what becomes of water that leaves a passage. The whole rule of the flow is here. */
export function step({ grid, pieces, wet }: Plumbing, from: Passage): Step {
  const square = neighbour(grid, from.square, from.exit);
  const entry = opposite(from.exit);
  const stop = (end: End): Stop => ({ from, square, entry, end });
  if (square === NOWHERE) return stop("edge");

  const piece = pieces[square];
  if (piece.kind === "empty" || piece.kind === "blocked") return stop(piece.kind);
  const dryInlets = inletsOf(piece) & ~wet[square];
  if (!(dryInlets & entry)) return stop(wet[square] ? "full" : "mismatch");
  if (piece.kind === "drain") return stop("drain");
  return { from, square, entry, exit: exitOf(piece.mask, entry) };
}

export function passageOf({ square, entry, exit }: Onward): Passage {
  return { square, entry, exit };
}

/** The sides that water wets by taking a passage. */
export function sidesWetBy({ entry, exit }: Passage): Mask {
  return (entry ?? 0) | exit;
}

/** The wet sides of every square once the water has also taken some passages. */
export function wetAfter(before: readonly Mask[], passages: readonly Passage[]): Mask[] {
  const wet = [...before];
  for (const passage of passages) wet[passage.square] |= sidesWetBy(passage);
  return wet;
}

/** Every decision of the water from here on, if nothing more is laid. */
export interface Trace {
  readonly path: readonly Onward[];
  readonly stop: Stop;
}

/** Follows the water to its end. Each step wets two more sides, so it always gets there. */
export function trace({ grid, pieces, wet: wetAlready }: Plumbing, start: Passage): Trace {
  const wet = [...wetAlready];
  const path: Onward[] = [];
  for (let from = start; ; ) {
    wet[from.square] |= sidesWetBy(from);
    const next = step({ grid, pieces, wet }, from);
    if (next.end) return { path, stop: next };
    path.push(next);
    from = passageOf(next);
  }
}

/** The water's first passage: out of the source, a pipe with one end. */
export function springOf(level: LayingBoard): Passage {
  const square = sourceOf(level);
  return { square, exit: level.pieces[square].mask as Side };
}

/** A board before any water, with only its source wet. */
export function plumbingOf(level: LayingBoard): Plumbing {
  const { grid, pieces } = level;
  const source = sourceOf(level);
  return { grid, pieces, wet: pieces.map(({ mask }, square) => (square === source ? mask : 0)) };
}

/** Traces a level as it is drawn. */
export function traceLevel(level: LayingBoard): Trace {
  return trace(plumbingOf(level), springOf(level));
}

/** An end as a player is told of it, who would not call the outlet of a one-way pipe closed. */
export type Cause = End | "backwards";

export function causeOf(pieces: readonly Piece[], { end, square, entry }: Stop): Cause {
  return end === "mismatch" && pieces[square].mask & entry ? "backwards" : end;
}
