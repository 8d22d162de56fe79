import type { Pointer } from "../../app/pointer.ts";
import type { Scene } from "../../game/scene.ts";
import { squareName } from "../../messages/names.ts";
import { PAGE } from "../../messages/page.ts";
import type { Square } from "../../pipes/grid.ts";
import { rowsOf } from "../../pipes/rows.ts";
import { grown } from "../board/box.ts";
import { looksOf } from "../board/look.ts";
import type { Place } from "../board/placement.ts";
import type { View } from "../board/view.ts";
import { watch } from "../watch.ts";

/** A cell's side in CSS pixels, before the whole grid is scaled onto the board. */
const CELL = 20;

/** To keep a big board smooth: cells named at one go, then milliseconds between goes and after a pan or zoom. */
const BATCH = 250;
const BREATH = 16;
const SETTLING = 200;

interface Cell {
  readonly element: HTMLElement;
  place?: Place;
  /** Changes whenever its name does. */
  stamp?: number;
}

function part(role: string): HTMLElement {
  const element = document.createElement("div");
  element.role = role;
  return element;
}

/** The places in view, in the board's own rows even when the view is turned. */
function rowsInView(view: View): Place[][] {
  const { placement, turn } = view;
  const { rowOf } = rowsOf(placement.mesh);
  const places = placement.placesIn(grown(view.cellsIn(view.within(0)), 0.49)).filter(({ echo }) => !echo);
  const rows = new Map<number, Place[]>();
  for (const place of places.sort((a, b) => (turn ? b.x - a.x : a.y - b.y))) {
    const row = rows.get(rowOf[place.square]) ?? [];
    rows.set(rowOf[place.square], row);
    row.push(place);
  }
  return [...rows.values()].map((row) => row.sort((a, b) => (turn ? a.y - b.y : a.x - b.x)));
}

/**
 * The squares in view as a grid of named cells, lying unseen over the canvas. It is kept by hand because a move must
 * cost only the cells that it changes.
 */
export class SquareGrid {
  readonly element = part("grid");
  private readonly rows: { readonly element: HTMLElement; readonly cells: Cell[] }[] = [];
  private readonly cells = new WeakMap<EventTarget, Cell>();
  private readonly newPlaces = watch();
  private places: Place[][] = [];
  private stop?: HTMLElement;
  private pending?: number;

  constructor(point: (pointer: Pointer) => void) {
    const { element } = this;
    const squareOf = ({ target }: Event) => this.cells.get(target ?? element)?.place?.square;
    element.ariaLabel = PAGE.board;
    element.addEventListener(
      "focusin",
      (event) => event.target === this.stop || point({ square: squareOf(event), does: "focus" }),
    );
    element.addEventListener(
      "keyup",
      (event) => event.key === "Tab" && point({ square: squareOf(event), does: "focus" }),
    );
    // A screen reader's click comes with no pointer.
    element.addEventListener("click", (event) => {
      if (event.detail > 0) return;
      for (const does of ["main", "focus"] as const) point({ square: squareOf(event), does });
    });
  }

  /** Keeps the cells on their squares during a pan or zoom, and takes in those newly in view once it ends. */
  follow(view: View, update: () => void): void {
    this.position(view);
    clearTimeout(this.pending);
    this.pending = setTimeout(update, SETTLING);
  }

  /** `home` is the cursor's square, at which Tab enters the grid. */
  update(view: View, scene: Scene, home: Square): void {
    // Each board has its own view, so a new board gets new places, and with them new names.
    if (this.newPlaces(view, view.shift, view.left, view.top, view.size)) {
      const { rows } = rowsOf(view.placement.mesh);
      this.places = rowsInView(view);
      this.element.ariaRowCount = String(rows.length);
      this.element.ariaColCount = String(Math.max(...rows.map(({ length }) => length)));
      Object.assign(this.element.style, { width: `${view.columns * CELL}px`, height: `${view.rows * CELL}px` });
    }
    this.position(view);
    this.fill(view, scene, home);
  }

  /** Gives the keyboard's focus to the cursor's cell. */
  focus(): void {
    this.stop?.focus({ preventScroll: true });
  }

  private position({ left, top, size, frame, setting: { ratio } }: View): void {
    const [x, y] = [(left - frame.left) / ratio, (top - frame.top) / ratio];
    this.element.style.transform = `translate(${x}px,${y}px) scale(${size / ratio / CELL})`;
  }

  private fill(view: View, scene: Scene, home: Square): void {
    const { places } = this;
    const looks = looksOf(scene, view.placement);
    const marks = scene.family === "turning" ? scene.marks : undefined;
    for (const row of this.rows.splice(places.length)) row.element.remove();
    let budget = BATCH;
    let stop: HTMLElement | undefined;
    for (let y = 0; y < places.length && (budget > 0 || y < this.rows.length); y++) {
      this.rows[y] ??= { element: this.element.appendChild(part("row")), cells: [] };
      const row = this.rows[y];
      for (const cell of row.cells.splice(places[y].length)) cell.element.remove();
      for (const [x, place] of places[y].entries()) {
        row.cells[x] ??= this.addCell(row.element);
        const cell = row.cells[x];
        const { square } = place;
        if (square === home) stop = cell.element;
        const stamp = looks.of(square) * 2 ** 16 + (marks ? (marks.joined[square] << 8) | marks.apart[square] : 0);
        if ((cell.place === place && cell.stamp === stamp) || (budget-- <= 0 && square !== home)) continue;
        if (cell.place !== place) seat(cell.element, place, view);
        Object.assign(cell, { place, stamp });
        cell.element.ariaLabel = squareName(scene, square);
      }
    }
    this.moveStop(stop ?? this.rows[0]?.cells[0]?.element);
    clearTimeout(this.pending);
    if (budget <= 0) this.pending = setTimeout(() => this.fill(view, scene, home), BREATH);
  }

  private addCell(row: HTMLElement): Cell {
    const cell = { element: row.appendChild(part("gridcell")) };
    cell.element.tabIndex = -1;
    this.cells.set(cell.element, cell);
    return cell;
  }

  private moveStop(stop?: HTMLElement): void {
    if (stop === this.stop) return;
    if (this.stop) this.stop.tabIndex = -1;
    if (stop) stop.tabIndex = 0;
    this.stop = stop;
  }
}

/** Sits a cell on its square. On other tilings it is smaller than its tile, so that it covers no neighbour's middle. */
function seat(cell: HTMLElement, { square, x, y }: Place, { placement }: View): void {
  const { rowOf, columnOf } = rowsOf(placement.mesh);
  const half = placement.shapeOf(square).inradius * (placement.mesh.grid.tiling ? 0.8 : 1);
  const [left, top, side] = [x - half, y - half, 2 * half].map((length) => `${length * CELL}px`);
  Object.assign(cell.style, { margin: `${top} 0 0 ${left}`, width: side, height: side });
  cell.dataset.square = String(square);
  cell.ariaColIndex = String(columnOf[square] + 1);
  (cell.parentElement as HTMLElement).ariaRowIndex = String(rowOf[square] + 1);
}
