// biome-ignore-all lint/a11y/useSemanticElements: a table would lay its cells out, and these lie on tiles of any shape.
// biome-ignore-all lint/a11y/useFocusableInteractive: the cells take the focus, and not their rows.
import { createRef, type Ref, render, type VNode } from "preact";
import type { Pointer } from "../../app/controls/pointer.ts";
import type { Scene } from "../../game/scene.ts";
import { squareName } from "../../messages/names.ts";
import { PAGE } from "../../messages/page.ts";
import type { Square } from "../../pipes/grid.ts";
import { type Rows, rowsOf } from "../../pipes/rows.ts";
import { grown } from "../board/box.ts";
import { looksOf } from "../board/look.ts";
import type { Place } from "../board/placement.ts";
import type { View } from "../board/view.ts";
import type { Chore } from "../frames.ts";
import { watch } from "../watch.ts";

/** A cell's side in CSS pixels, before the whole grid is scaled onto the board. */
const CELL = 20;

/** To keep a big board smooth: how many cells are named at one go when they are new, and in the midst of play. */
const BATCH = { fresh: 250, inPlay: 40 };
/** Milliseconds after a pan or zoom before new cells are taken in. */
const SETTLING = 200;

interface Row {
  readonly places: readonly Place[];
  /** For each cell, a number that changes whenever the cell would. */
  readonly stamps: readonly number[];
  /** Whether Tab stops in it. A row that gains or loses the stop cannot wait for a later go. */
  readonly hasStop: boolean;
  readonly cells: readonly VNode[];
  readonly node: VNode;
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
 * The squares in view as a grid of named cells, lying unseen over the canvas. Preact skips a node that it has seen
 * before, so rows and cells are kept, and a move costs only those that it changes.
 */
export class SquareGrid {
  private readonly grid = createRef<HTMLDivElement>();
  private readonly stop = createRef<HTMLDivElement>();
  private readonly newPlaces = watch();
  private places: Place[][] = [];
  private rows: (Row | undefined)[] = [];
  private settling?: number;
  /** What the cells are being named after, until they all have been. */
  private naming?: { readonly view: View; readonly scene: Scene; readonly stop: Square; readonly batch: number };

  constructor(
    private readonly holder: { readonly current: HTMLElement | null },
    private readonly point: (pointer: Pointer) => void,
    private readonly later: (chore: Chore) => void,
  ) {}

  /** Keeps the cells on their squares during a pan or zoom, and takes in those newly in view once it ends. */
  follow(view: View, update: () => void): void {
    this.position(view);
    this.naming = undefined;
    clearTimeout(this.settling);
    this.settling = setTimeout(update, SETTLING);
  }

  /** `home` is the cursor's square, at which Tab enters the grid. */
  update(view: View, scene: Scene, home: Square): void {
    // Each board has its own view, so a new board gets new places, and with them new names.
    const fresh = this.newPlaces(view, view.shift, view.left, view.top, view.size);
    if (fresh) this.places = rowsInView(view);
    const isHomeInView = this.places.some((row) => row.some(({ square }) => square === home));
    const stop = isHomeInView ? home : this.places[0]?.[0].square;
    this.naming = { view, scene, stop, batch: fresh ? BATCH.fresh : BATCH.inPlay };
    this.fill();
  }

  /** Gives the keyboard's focus to the cursor's cell. */
  focus(): void {
    this.stop.current?.focus({ preventScroll: true });
  }

  private readonly fill = (): void => {
    if (!this.naming) return;
    const { view, scene, stop, batch } = this.naming;
    const looks = looksOf(scene, view.placement);
    const { marks } = scene;
    const marksOn = (square: Square) => (marks ? (marks.joined[square] << 8) | marks.apart[square] : 0);
    const stampOf = ({ square }: Place) => (looks.of(square) * 2 ** 16 + marksOn(square)) * 2 + Number(square === stop);
    const board = rowsOf(view.placement.mesh);
    let budget = batch;
    this.rows = this.places.map((places, y) => {
      const last = this.rows[y];
      const hasStop = places.some(({ square }) => square === stop);
      if (budget <= 0 && !hasStop && !last?.hasStop) return last;
      const stamps = places.map(stampOf);
      const kept = stamps.map((stamp, x) => last?.places === places && last.stamps[x] === stamp);
      if (kept.every(Boolean)) return last;
      const cells = places.map((place, x) => {
        if (last && kept[x]) return last.cells[x];
        budget--;
        return cellAt(place, view, board, squareName(scene, place.square), place.square === stop ? this.stop : null);
      });
      const node = (
        <div role="row" aria-rowindex={board.rowOf[places[0].square] + 1}>
          {cells}
        </div>
      );
      return { places, stamps, hasStop, cells, node };
    });
    this.show(view);
    if (budget <= 0) this.later(this.fill);
    else this.naming = undefined;
  };

  private show(view: View): void {
    if (!this.holder.current) return;
    const { rows } = rowsOf(view.placement.mesh);
    render(
      <div
        role="grid"
        ref={this.grid}
        aria-label={PAGE.board}
        aria-rowcount={rows.length}
        aria-colcount={Math.max(...rows.map(({ length }) => length))}
        style={{ width: `${view.columns * CELL}px`, height: `${view.rows * CELL}px` }}
        onFocusIn={(event) => event.target === this.stop.current || this.pointAt(event, "focus")}
        onKeyUp={(event) => event.key === "Tab" && this.pointAt(event, "focus")}
        // A screen reader's click comes with no pointer.
        onClick={(event) => event.detail === 0 && this.pointAt(event, "main", "focus")}
      >
        {this.rows.map((row) => row?.node)}
      </div>,
      this.holder.current,
    );
    this.position(view);
  }

  private position({ left, top, size, frame, setting: { ratio } }: View): void {
    const [x, y] = [(left - frame.left) / ratio, (top - frame.top) / ratio];
    this.grid.current?.style.setProperty("transform", `translate(${x}px,${y}px) scale(${size / ratio / CELL})`);
  }

  private pointAt({ target }: Event, ...doings: ("main" | "focus")[]): void {
    const { square } = (target as HTMLElement).dataset;
    for (const does of doings) this.point({ square: square === undefined ? undefined : Number(square), does });
  }
}

/** On other tilings a cell is smaller than its tile, so that it covers no neighbour's middle. */
function cellAt({ square, x, y }: Place, { placement }: View, board: Rows, name: string, stop: Ref<HTMLDivElement>) {
  const half = placement.shapeOf(square).inradius * (placement.mesh.grid.tiling ? 0.8 : 1);
  const [left, top, side] = [x - half, y - half, 2 * half].map((length) => `${length * CELL}px`);
  return (
    <div
      role="gridcell"
      ref={stop}
      tabIndex={stop ? 0 : -1}
      aria-label={name}
      aria-colindex={board.columnOf[square] + 1}
      data-square={square}
      style={`margin:${top} 0 0 ${left};width:${side};height:${side}`}
    />
  );
}
