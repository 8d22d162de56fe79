import { PIECE_SHAPES } from "../../formats/boards/legend.ts";
import { type LayingBoard, sourceOf } from "../../laying/level.ts";
import { BLOCKED, EMPTY, type Piece } from "../../laying/piece.ts";
import { tunnelledGrid, tunnelsOf } from "../../laying/tunnels.ts";
import { beyond, coordinates, neighbour, onEdge, type Square } from "../../pipes/grid.ts";
import { CROSS, EAST, opposite, SIDES, type Side, shapeOf, sidesOf } from "../../pipes/side.ts";

export const LEVEL_BRUSHES = [
  "blocked",
  "fixed",
  "source",
  "drain",
  "bonus",
  "reservoir",
  "pump",
  "one-way",
  "pipe",
  "tunnel",
  "erase",
] as const;

export type LevelBrush = (typeof LEVEL_BRUSHES)[number];

type PieceBrush = Exclude<LevelBrush, "blocked" | "tunnel" | "erase">;

/** Every way that a kind of piece can lie, in the order that clicks go through them. */
export function formsOf(kind: PieceBrush): Piece[] {
  if (kind === "source" || kind === "drain") return [...SIDES.slice(1), SIDES[0]].map((mask) => ({ kind, mask }));
  return PIECE_SHAPES[kind].flatMap((mask) =>
    kind === "one-way" ? sidesOf(mask).map((outlet): Piece => ({ kind, mask, outlet })) : [{ kind, mask }],
  );
}

/** A level after a brush has been drawn along a trail of squares. A trail of one square is a click. */
export function paintLevel<Painted extends LayingBoard>(
  level: Painted,
  brush: LevelBrush,
  trail: readonly Square[],
): Painted {
  const [first] = trail;
  if (brush === "tunnel") return withNextTunnel(level, first);
  const pieces = [...level.pieces];
  const source = sourceOf(level);
  if (brush === "source" || brush === "drain") {
    const facing = sideTowards(level, first, trail[1]);
    if (brush === "source") pieces[source] = EMPTY;
    pieces[first] = facing ? { kind: brush, mask: facing } : nextForm(level, brush, first);
  } else if (brush === "blocked" || brush === "erase") {
    const clears = brush === "erase" || (trail.length === 1 && pieces[first].kind === "blocked");
    for (const square of trail) pieces[square] = clears ? EMPTY : BLOCKED;
  } else if (trail.length === 1) pieces[first] = nextForm(level, brush, first);
  else drawPipe(level, pieces, brush, trail);
  // A level always has its one source: it can be moved, but not painted over.
  if (brush !== "source") pieces[source] = level.pieces[source];
  return { ...level, pieces };
}

/** The next form of the piece that is there, or else the form that best joins what lies round it. */
function nextForm({ grid, pieces }: LayingBoard, kind: PieceBrush, square: Square): Piece {
  const forms = formsOf(kind);
  const there = pieces[square];
  const at = forms.findIndex(
    ({ mask, outlet }) => there.kind === kind && mask === there.mask && outlet === there.outlet,
  );
  if (at >= 0) return forms[(at + 1) % forms.length];
  const worthOf = (side: Side) => {
    const next: Piece | undefined = pieces[neighbour(grid, square, side)];
    return next?.kind === "empty" ? 0 : (next?.mask ?? 0) & opposite(side) ? 2 : -1;
  };
  const fitOf = ({ mask }: Piece) => sidesOf(mask).reduce((fit, side) => fit + worthOf(side), 0);
  return forms.reduce((best, form) => (fitOf(form) > fitOf(best) ? form : best));
}

function drawPipe(level: LayingBoard, pieces: Piece[], kind: PieceBrush, trail: readonly Square[]): void {
  for (const [at, square] of trail.entries()) {
    const there = pieces[square];
    const [from, to] = [trail[at - 1], trail[at + 1]].map((other) => sideTowards(level, square, other));
    const exit = to ?? (from ? opposite(from) : EAST);
    const run = exit | (from && from !== exit ? from : opposite(exit));
    const crosses = shapeOf(run) === "straight" && (there.mask | run) === CROSS;
    const mask = crosses ? CROSS : run;
    const form = formsOf(kind).find((piece) => piece.mask === mask && (piece.outlet ?? exit) === exit);
    // A pump cannot bend, so plain pipe takes its corners.
    if (there.kind !== "drain") pieces[square] = form ?? { kind: "fixed", mask };
  }
}

function sideTowards({ grid }: LayingBoard, square: Square, other: Square | undefined): Side | undefined {
  return SIDES.find((side) => !onEdge(grid, square, side) && beyond(grid, square, side) === other);
}

/** A square on the left or right edge has its row's tunnel, and one on the top or bottom its column's. */
function withNextTunnel<Painted extends LayingBoard>(level: Painted, square: Square): Painted {
  const { grid } = level;
  const [x, y] = coordinates(grid, square);
  const { rows, columns } = tunnelsOf(grid);
  const [endsRow, endsColumn] = [x === 0 || x === grid.width - 1, y === 0 || y === grid.height - 1];
  const toggled = (lines: readonly number[], line: number) =>
    lines.includes(line) ? lines.filter((other) => other !== line) : [...lines, line];
  // Any other square could mean either, so it counts through none, row, column and both.
  const either = endsRow === endsColumn;
  const tunnels = {
    rows: either || endsRow ? toggled(rows, y) : rows,
    columns: (either ? rows.includes(y) : endsColumn) ? toggled(columns, x) : columns,
  };
  return { ...level, grid: tunnelledGrid(grid, tunnels) };
}
