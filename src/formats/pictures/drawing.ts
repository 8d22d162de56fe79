// Any board, on any tiling, in black lines.

import { type Board, isTurning } from "../../game/families.ts";
import { isRouteSolved } from "../../laying/route/board.ts";
import { boundsOf, centreOf } from "../../pipes/geometry.ts";
import { NOWHERE, type Square, wallsOf } from "../../pipes/grid.ts";
import { type Mesh, meshOf } from "../../pipes/mesh.ts";
import { CROSS, HORIZONTAL, type Mask, VERTICAL } from "../../pipes/side.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Puzzle } from "../../turning/board.ts";
import { DRY, isSolved, wetting } from "../../turning/water.ts";
import { at, circleElement, PALE, path, polygon, stroke, UNIT, units } from "./markup.ts";
import { downArrow, signOf, Tubes } from "./pieces.ts";

export interface Drawing {
  /** The box that holds it, and how far it is across one of its tiles, in its own units. */
  readonly box: readonly [left: number, top: number, width: number, height: number];
  readonly tile: number;
  readonly markup: string;
}

/** `wet` is each square's wet sides in a laying game. A puzzle is drawn in full only once it is solved. */
export function drawBoard(board: Board, wet: readonly Mask[] = wetWhenSolved(board)): Drawing {
  const mesh = meshOf(board.grid);
  const radii = mesh.slots.map(({ inradius }) => inradius);
  const tile = Math.max(0.8, Math.min(...radii) + Math.max(...radii));
  const bore = Math.min(0.28 * tile, 0.8 * Math.min(...radii));
  const holes = board.mode === "net" ? board.tiles : undefined;
  const { left, top, right, bottom } = boundsOf(mesh, holes);
  const [side, end] = [0.1 * tile, board.mode === "tap" ? 0.7 : 0.1 * tile];
  const { thin, thick } = linesOf(mesh, (square) => !holes || holes[square] > 0);
  const tray = drawTray(board.mode === "route" ? board.tray : [], mesh, left, right - left, bottom);
  const markup = [
    '<g fill="none" stroke-linejoin="round">\n',
    path(thin, stroke("#000", 0.012 * tile)),
    isTurning(board) ? drawTiles(board, mesh, bore) : drawPieces(board, mesh, bore, wet),
    tray.markup,
    // A wall is a double line, so that it is never taken for a pipe.
    path(thick, `stroke-linecap="round" ${stroke("#000", 0.13 * tile)}`),
    path(thick, `stroke-linecap="round" ${stroke("#fff", 0.07 * tile)}`),
    "</g>\n",
  ].join("");
  const box = [
    units(left - side),
    units(top - end),
    units(right - left + 2 * side),
    units(bottom - top + 2 * end + tray.height),
  ] as const;
  return { box, tile: tile * UNIT, markup };
}

function wetWhenSolved(board: Board): Mask[] {
  return board.mode === "route" && isRouteSolved(board) ? board.pieces.map(({ mask }) => mask) : [];
}

/** In squares: the side of the box round a piece of the tray, and the step from one box to the next. */
const TRAY = { box: 0.56, step: 0.68 };

/** A Route's pieces in rows under its board, each in a box to tick off. */
function drawTray(tray: readonly Mask[], mesh: Mesh, left: number, width: number, top: number) {
  const across = Math.max(1, Math.floor(width / TRAY.step));
  const half = TRAY.box / 2;
  const small = ([x, y]: Point): Point => [x * TRAY.box, y * TRAY.box];
  const { edges } = mesh.slots[0];
  const [boxes, pipes]: string[][] = [[], []];
  for (const [index, mask] of tray.entries()) {
    const centre: Point = [
      left + half + (index % across) * TRAY.step,
      top + (Math.floor(index / across) + 0.9) * TRAY.step,
    ];
    boxes.push(
      polygon(
        centre,
        edges.map(({ from }) => small(from)),
      ),
    );
    const ends = edges.filter(({ side }) => side & mask).map(({ middle }) => at(centre, small(middle)));
    pipes.push(
      ends.length === 2 ? `M${ends[0]}Q${at(centre)} ${ends[1]}` : `M${ends[0]} ${ends[2]}M${ends[1]} ${ends[3]}`,
    );
  }
  const height = tray.length > 0 ? (Math.ceil(tray.length / across) + 0.3) * TRAY.step : 0;
  return { height, markup: path(boxes, stroke(PALE, 0.02)) + path(pipes, stroke("#000", 0.07)) };
}

/** The sides of tiles: thick where nothing can pass, as at a wall, a hole or a border that does not wrap. */
function linesOf(mesh: Mesh, isTile: (square: Square) => boolean) {
  const [thin, thick]: string[][] = [[], []];
  for (let square = 0; square < mesh.count; square++) {
    if (!isTile(square)) continue;
    const centre = centreOf(mesh, square);
    for (const { side, from, to } of mesh.slotOf(square).edges) {
      const beyond = mesh.beyond(square, side);
      const closed = beyond === NOWHERE || !isTile(beyond) || wallsOf(mesh.grid, square) & side;
      // Two tiles share a side, unless they meet only by wrapping.
      if (beyond !== NOWHERE && beyond < square && isTile(beyond) && !mesh.grid.wrap) continue;
      (closed ? thick : thin).push(`M${at(centre, from)} ${at(centre, to)}`);
    }
  }
  return { thin, thick };
}

function drawTiles(puzzle: Puzzle, mesh: Mesh, bore: number): string {
  const tiles = isSolved(puzzle) ? drawSolved(puzzle, mesh, bore) : drawClues(puzzle, mesh, bore);
  if (puzzle.mode === "net") return tiles;
  const [tap, drain] = [centreOf(mesh, puzzle.tap), centreOf(mesh, mesh.count - mesh.columns + puzzle.drain)];
  return tiles + downArrow([tap[0], tap[1] - 0.9]) + downArrow([drain[0], drain[1] + 0.8]);
}

function drawSolved(puzzle: Puzzle, mesh: Mesh, bore: number): string {
  const tubes = new Tubes(bore);
  const { distance } = wetting(puzzle);
  for (const [square, mask] of puzzle.tiles.entries()) {
    tubes.add(centreOf(mesh, square), mesh.slotOf(square), mask, distance[square] !== DRY);
  }
  return tubes.markup();
}

/** How far a clue's limbs reach towards the sides of its tile. */
const CLUE = 0.5;

/** Each tile's shape, small and pale, so that the pipe that someone pencils over it stands out. */
function drawClues({ tiles }: Puzzle, mesh: Mesh, bore: number): string {
  const [limbs, bulbs]: string[][] = [[], []];
  for (const [square, mask] of tiles.entries()) {
    const centre = centreOf(mesh, square);
    const { edges, inradius } = mesh.slotOf(square);
    const ends = edges.filter(({ side }) => side & mask).map(({ middle: [x, y] }) => at(centre, [x * CLUE, y * CLUE]));
    limbs.push(...ends.map((end) => `M${at(centre)} ${end}`));
    if (ends.length === 1) bulbs.push(circleElement(centre, Math.min(0.33 * bore, 0.25 * inradius)));
  }
  return path(limbs, `stroke-linecap="round" ${stroke(PALE, 0.26 * bore)}`) + path(bulbs, `fill="${PALE}"`);
}

function drawPieces({ mode, pieces }: Exclude<Board, Puzzle>, mesh: Mesh, bore: number, wet: readonly Mask[]): string {
  const [under, over] = [new Tubes(bore), new Tubes(bore)];
  const signs = pieces.map((piece, square) => {
    const centre = centreOf(mesh, square);
    const lay = (tubes: Tubes, mask: Mask) =>
      tubes.add(centre, mesh.slotOf(square), mask, piece.kind === "source" || (wet[square] & mask) > 0);
    // A cross is two pipes, one over the other.
    const isCross = piece.mask === CROSS && piece.kind !== "drain";
    lay(under, isCross ? HORIZONTAL : piece.mask);
    if (isCross) lay(over, VERTICAL);
    // On a Route every printed pipe is fixed, so rivets would only be clutter.
    return mode === "route" && piece.kind === "fixed" ? "" : signOf(centre, piece);
  });
  return under.markup() + over.markup(true) + signs.join("");
}
