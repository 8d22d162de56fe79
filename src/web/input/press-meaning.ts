import type { Pointer, Pointing } from "../../app/controls/pointer.ts";
import type { Scene } from "../../game/scene.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Square } from "../../pipes/grid.ts";
import { distance, type Point } from "../board/run.ts";
import type { View } from "../board/view.ts";
import type { BoardPane } from "../board-pane.ts";
import type { Drag, Meaning } from "./gestures.ts";
import { joining, marking, markOf, pointsAlong, sideNear } from "./strokes.ts";

/** CSS pixels that a press may slide and still be a tap: always the first, and on big tiles up to the second. */
const LEAST_SLOP = 16;
const MOST_SLOP = 28;

/** In cells: a stroke any longer than this is a drag, and sooner where a drag would move the board. */
const LONGEST_STROKE = 1.3;
const LONGEST_BEFORE_PAN = 0.8;

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX * devicePixelRatio, clientY * devicePixelRatio];
}

/** What a press on a board does as a tap, a drag and a hold. On a board that is zoomed in, a plain drag pans. */
export function meaningOf(event: PointerEvent, pane: BoardPane, view: View, scene: Scene): Meaning {
  const start = pointOf(event);
  const square = view.squareUnder(start);
  const mouse = event.pointerType === "mouse";
  const puzzle = scene.family === "turning" ? scene : undefined;
  const modified = event.button === 1 || event.shiftKey || event.ctrlKey || event.metaKey;
  const held = modified ? "lock" : event.altKey ? "half" : "main";
  const does: Pointing = event.button === 2 ? "other" : puzzle ? held : "main";
  const tool = does === "main" && puzzle?.board.mode === "net" ? puzzle.tool : undefined;
  const side = sideNear(view, start);
  const locks = does === "lock" || tool === "lock";
  const tap = (): undefined => void pane.point({ square, does, side });
  const lock = () => {
    pane.point({ square, does: "lock" });
    return alongSquares(pane, square, (next) => pane.point({ square: next, does: "drag" }));
  };
  const hold = locks || (!mouse && tool) ? lock : undefined;
  const least = LEAST_SLOP * devicePixelRatio;
  const slop = clamp(view.size / 2, least, mouse ? Number.POSITIVE_INFINITY : MOST_SLOP * devicePixelRatio);

  const send = (pointer: Pointer) => pane.point(pointer);
  const join = () => joining(view, square, send);

  if (tool === "mark") return { slop: least, tap, hold, drag: () => marking(view, send) };
  if (tool === "join") return { slop: least, tap, hold, drag: join };
  if (locks && (does === "lock" || !view.zoomed))
    return { slop: least, tap, hold, drag: lock, atOnce: mouse ? lock : undefined };
  const moves = view.zoomed ? () => panning(pane) : puzzle?.board.grid.wrap ? () => shifting(pane, view) : undefined;
  // A finger that swipes must turn nothing, so only a mouse joins without the tool.
  const drag = moves ?? (mouse && tool === "turn" ? join : undefined);
  const plain: Meaning = {
    slop: view.zoomed ? least : slop,
    tap,
    hold,
    drag,
    atOnce: mouse && !drag ? tap : undefined,
  };
  if (tool !== "turn" || !side || (moves && !mouse)) return plain;
  const longest = view.size * (moves ? LONGEST_BEFORE_PAN : LONGEST_STROKE);
  return stroking(plain, least, longest, (from, to) => {
    const mark = markOf(view, from, to);
    if (mark) send(mark);
    else if (distance(from, to) <= plain.slop) tap();
  });
}

/** A press near an edge means what any other does, unless it is lifted after a short stroke. */
function stroking(plain: Meaning, shortest: number, longest: number, stroked: Drag): Meaning {
  let stroke: [from: Point, to: Point] | undefined;
  const drag = (): Drag => {
    let long: { readonly drag?: Drag } | undefined;
    return (from, to) => {
      if (long) return long.drag?.(from, to);
      stroke = [stroke?.[0] ?? from, to];
      if (distance(...stroke) <= longest) return;
      long = { drag: plain.drag?.() };
      long.drag?.(...stroke);
      stroke = undefined;
    };
  };
  return { ...plain, slop: shortest, drag, lift: () => stroke && stroked(...stroke) };
}

export function panning(pane: BoardPane): Drag {
  return (from, to) => pane.pan(to[0] - from[0], to[1] - from[1]);
}

/** Visits each square that a drag enters. */
export function alongSquares(pane: BoardPane, first: Square | undefined, visit: (square: Square) => void): Drag {
  let last = first;
  return (from, to) => {
    for (const point of pointsAlong(from, to)) {
      const square = pane.view?.squareUnder(point);
      if (square === undefined || square === last) continue;
      last = square;
      visit(square);
    }
  };
}

/** Moves a wrapping board round by whole columns and rows. */
function shifting(pane: BoardPane, { size, placement: { stride } }: View): Drag {
  const owed = [0, 0];
  return (from, to) => {
    const [right, down] = [0, 1].map((axis) => {
      owed[axis] += to[axis] - from[axis];
      const tiles = Math.round(owed[axis] / (size * stride[axis]));
      owed[axis] -= tiles * size * stride[axis];
      return tiles;
    });
    for (let left = Math.abs(right); left > 0; left--) pane.act(right > 0 ? "shiftRight" : "shiftLeft");
    for (let left = Math.abs(down); left > 0; left--) pane.act(down > 0 ? "shiftDown" : "shiftUp");
  };
}
