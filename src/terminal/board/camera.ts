import type { Viewpoints } from "../../app/services/viewpoints.ts";
import { gridOf, layingIn, type Scene } from "../../game/scene.ts";
import { tunnelMouths } from "../../laying/tunnels.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Grid, Size, Square } from "../../pipes/grid.ts";
import { NORTH } from "../../pipes/side.ts";
import type { Change } from "../../turning/history.ts";
import type { TerminalLook } from "../look.ts";
import type { CellBox } from "../screen.ts";
import { hasEdgeSigns } from "./edges.ts";
import { Axis, CellView, extent, HexView, shifted } from "./view.ts";

/** The sizes that a square may have, smallest first. A cell is about twice as tall as it is wide. */
const SIZES: readonly Size[] = [2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16].map((width) => ({
  width,
  height: Math.ceil(width / 2),
}));

/** A hexagon's are twice as wide as tall. The smallest shares cells with its neighbours, and has no room for walls. */
const HEX_SIZES: readonly Size[] = [2, 3, 5, 7].map((height) => ({ width: 2 * height, height }));

/** In a window this wide, a level leaves columns for its tally, so that it need not shrink when it ends. */
const ROOMY = 78;
export const TALLY_WIDTH = 18;

/** Squares kept in view beyond the cursor. */
const LEAD = 2;

function sizesFor(scene: Scene, look: TerminalLook): Size[] {
  const { walls, wrap, tiling } = gridOf(scene);
  if (tiling) return HEX_SIZES.slice(walls ? 1 : 0);
  const net = scene.board?.mode === "net";
  // Walls and seams run through the cells that squares share.
  if (net && (walls || wrap)) return SIZES.filter(({ width, height }) => width % 2 === 0 && height % 2 === 0);
  // A square of one row has no room for a sign, so it needs shades to tell a lock or a fault.
  const signs = !scene.board || (net && (!look.shaded || hasEdgeSigns(scene)));
  return look.ascii || signs ? SIZES.slice(1) : [...SIZES];
}

/** The frame's top and bottom are worth less than bigger squares, unless there is a way in or out through them. */
function needsFrame(scene: Scene): boolean {
  if (scene.family === "turning") return scene.board.mode === "tap";
  const { grid, pieces } = scene.game;
  return grid.wrap && pieces.some((_, square) => tunnelMouths(grid, square) & NORTH);
}

/** The square that the player is attending to. A pointer is always in view already. */
function subjectOf(scene: Scene): Square | undefined {
  if (scene.cursor?.by === "keys") return scene.cursor.square;
  if (scene.family === "laying") return scene.cursor ? undefined : scene.game.head.square;
  return (
    scene.hint?.square ?? (scene.cursor ? undefined : (lastTurned(scene.game.done?.last.at(-1)) ?? scene.game.source))
  );
}

function lastTurned(change: Change | undefined): Square | undefined {
  return change?.type === "turn" ? change.square : undefined;
}

/** Chooses how big squares are, and which are in view when they do not all fit. */
export class CellCamera {
  private grid?: Grid;
  /** Steps from the size that fits best. */
  private zoom = 0;
  private corner = [0, 0];
  private following = "";
  private attention?: Square;
  private words?: { readonly grid: Grid; readonly width: number; readonly rows: number };

  constructor(private readonly viewpoints: Viewpoints) {}

  zoomBy(steps: number, scene: Scene): void {
    this.zoom += steps;
    this.viewpoints.change(scene, { zoom: this.zoom });
  }

  /** The most rows that the words under this board have needed at this width, so that the board does not jump back. */
  rowsForWords(scene: Scene, width: number, needed: number): number {
    const grid = gridOf(scene);
    const { words } = this;
    const rows = Math.max(needed, words?.grid === grid && words.width === width ? words.rows : 0);
    this.words = { grid, width, rows };
    return rows;
  }

  /** Brings a square into the next view, if it is out of it. */
  attend(square: Square | undefined): void {
    this.attention = square ?? this.attention;
  }

  scrollBy(dx: number, dy: number): void {
    this.corner = [this.corner[0] + dx, this.corner[1] + dy];
  }

  /** `beside` gives the columns needed on the board's left, by a square's size. `wish` are wanted on its right. */
  aim(scene: Scene, room: CellBox, look: TerminalLook, beside = (_: Size) => 0, wish = 0): CellView {
    const grid = gridOf(scene);
    if (grid.width !== this.grid?.width || grid.height !== this.grid.height)
      this.zoom = this.viewpoints.of(scene).zoom ?? 0;
    this.grid = grid;
    const sizes = sizesFor(scene, look);
    const frameless = ({ height }: Size) => !needsFrame(scene) && height === 3 && grid.height * height <= room.height;
    const stagger = ({ height }: Size) => (grid.tiling ? height : 0);
    const kept = layingIn(scene) && room.width >= ROOMY ? TALLY_WIDTH : 0;
    const counts = (size: Size) => [
      fitting(grid.width, size.width, room.width - Math.max(kept, beside(size)) - stagger(size)),
      frameless(size) ? grid.height : fitting(grid.height, size.height, room.height),
    ];
    const whole = sizes.findLastIndex((size) => counts(size).join() === [grid.width, grid.height].join());
    const best = whole >= 0 ? whole : sizes.findIndex(({ width }) => width >= (grid.tiling ? 6 : 4));
    this.zoom = clamp(this.zoom, -best, sizes.length - 1 - best);
    const size = sizes[best + this.zoom];

    const [columns, rows] = counts(size);
    const shift = scene.shift ?? [0, 0];
    this.follow(scene, [columns, rows], shift);
    const [width, height] = [extent(columns, size.width) + stagger(size), extent(rows, size.height)];
    const spare = room.width - beside(size) - width;
    const x = room.x + beside(size) + ((spare >= wish ? spare - wish : spare) >> 1);
    const y = room.y + (height > room.height ? -1 : (room.height - height) >> 1);
    const across = new Axis(x, size.width, columns, this.corner[0], grid.width, shift[0]);
    const down = new Axis(y, size.height, rows, this.corner[1], grid.height, shift[1]);
    return new (grid.tiling ? HexView : CellView)(grid, across, down, room);
  }

  /** Scrolls only when the subject or the view has changed, so that the wheel can look elsewhere. */
  private follow(scene: Scene, counts: number[], shift: readonly number[]): void {
    const grid = gridOf(scene);
    const subject = subjectOf(scene);
    const following = [subject, counts, shift, grid.width, grid.height].join();
    const lines = subject !== undefined && following !== this.following ? shifted(grid, subject, shift) : undefined;
    const wanted = this.attention === undefined ? undefined : shifted(grid, this.attention, shift);
    this.following = following;
    this.attention = undefined;
    this.corner = [grid.width, grid.height].map((length, axis) => {
      const count = counts[axis];
      let first = this.corner[axis];
      if (lines) {
        const place = Math.floor(lines[axis]);
        const lead = Math.min(LEAD, (count - 1) >> 1);
        const lost = place < first - 1 || place > first + count;
        first = lost ? place - (count >> 1) : clamp(first, place + lead + 1 - count, place - lead);
      }
      const needed = wanted && Math.floor(wanted[axis]);
      if (needed !== undefined && (needed < first || needed >= first + count)) first = needed - (count >> 1);
      return clamp(first, 0, length - count);
    });
  }
}

function fitting(length: number, pitch: number, cells: number): number {
  return clamp(Math.floor((cells - extent(0, pitch)) / pitch), 1, length);
}
