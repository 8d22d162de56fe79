import type { Pointer } from "../../app/stage.ts";
import type { Scene } from "../../game/scene.ts";
import { squareName } from "../../messages/names.ts";
import { coordinates, type Square } from "../../pipes/grid.ts";
import { type Look, lookOf } from "../board/look.ts";
import type { Box, View } from "../board/view.ts";

/** A cell's side in CSS pixels, before the whole grid is scaled onto the board. */
const CELL = 20;

/** To keep a big board smooth: cells named at one go, then milliseconds between goes and after a pan or zoom. */
const BATCH = 250;
const BREATH = 16;
const SETTLING = 200;

interface Cell {
  readonly element: HTMLElement;
  square?: Square;
  look?: Look;
}

function part(role: string): HTMLElement {
  const element = document.createElement("div");
  element.role = role;
  return element;
}

/**
 * The squares in view as a grid of named cells, lying unseen over the canvas. Its rows are the board's own even when
 * the view is turned. It is kept by hand because a move must cost only the cells that it changes.
 */
export class SquareGrid {
  readonly element = part("grid");
  private rows: { readonly element: HTMLElement; readonly cells: Cell[] }[] = [];
  private readonly cells = new WeakMap<EventTarget, Cell>();
  /** The board's cells that the grid now covers. */
  private covered: Box = { left: 0, top: 0, right: 0, bottom: 0 };
  private stop?: HTMLElement;
  private pending?: number;

  constructor(point: (pointer: Pointer) => void) {
    const { element } = this;
    const squareOf = ({ target }: Event) => this.cells.get(target ?? element)?.square;
    element.ariaLabel = "Board";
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
    const { width, height } = view.setting.board;
    const { left, top, right, bottom } = view.cellsIn(view.within(0));
    this.covered = { left, top, right, bottom };
    this.element.ariaRowCount = String(height);
    this.element.ariaColCount = String(width);
    this.position(view);
    this.fill(view, scene, home);
  }

  /** Gives the keyboard's focus to the cursor's cell. */
  focus(): void {
    this.stop?.focus({ preventScroll: true });
  }

  private position({ left, top, size, turn, frame, setting: { ratio } }: View): void {
    const x = left + (turn ? this.covered.right : this.covered.left) * size - frame.left;
    const y = top + this.covered.top * size - frame.top;
    this.element.style.transform = `translate(${x / ratio}px,${y / ratio}px) scale(${size / ratio / CELL}) rotate(${turn * 90}deg)`;
  }

  private fill(view: View, scene: Scene, home: Square): void {
    const { left, top, right, bottom } = this.covered;
    const [height, width] = view.turn ? [right - left, bottom - top] : [bottom - top, right - left];
    for (const row of this.rows.splice(height)) row.element.remove();
    let budget = BATCH;
    let stop: HTMLElement | undefined;
    for (let y = 0; y < height && (budget > 0 || y < this.rows.length); y++) {
      this.rows[y] ??= { element: this.element.appendChild(part("row")), cells: [] };
      const row = this.rows[y];
      if (row.cells.length > width) for (const cell of row.cells.splice(width)) cell.element.remove();
      for (let x = 0; x < width; x++) {
        const square = (view.turn ? view.squareIn(right - 1 - y, top + x) : view.squareIn(left + x, top + y)) ?? 0;
        row.cells[x] ??= this.addCell(row.element);
        const cell = row.cells[x];
        if (square === home) stop = cell.element;
        const look = lookOf(scene, square, 0);
        if ((cell.square === square && cell.look === look) || (budget-- <= 0 && square !== home)) continue;
        if (cell.square !== square) {
          const [column, line] = coordinates(view.setting.board, square);
          cell.element.ariaColIndex = String(column + 1);
          if (x === 0) row.element.ariaRowIndex = String(line + 1);
        }
        Object.assign(cell, { square, look });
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
