import type { Pointing } from "../../app/pointer.ts";
import type { Scene } from "../../game/scene.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../board/run.ts";
import type { View } from "../board/view.ts";
import type { BoardPane } from "../board-pane.ts";
import type { Drag, Meaning } from "./gestures.ts";

/** CSS pixels that a press may slide and still be a tap: always the first, and on big tiles up to the second. */
const LEAST_SLOP = 16;
const MOST_SLOP = 28;

export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX * devicePixelRatio, clientY * devicePixelRatio];
}

/** What a press on a board does as a tap, a drag and a hold. On a board that is zoomed in, a plain drag always pans. */
export function meaningOf(event: PointerEvent, pane: BoardPane, view: View, scene: Scene): Meaning {
  const square = view.squareUnder(pointOf(event));
  const mouse = event.pointerType === "mouse";
  const puzzle = scene.family === "turning" ? scene : undefined;
  const modified = event.button === 1 || event.shiftKey || event.ctrlKey || event.metaKey;
  const does: Pointing = event.button === 2 ? "other" : modified && puzzle ? "lock" : "main";
  const locks = does === "lock" || (does === "main" && puzzle?.tool === "lock");
  const tap = (): undefined => void pane.point({ square, does });
  const lock = () => {
    pane.point({ square, does: "lock" });
    return locking(pane, square);
  };
  const hold = locks || (!mouse && does === "main" && puzzle?.board.mode === "net") ? lock : undefined;
  const least = LEAST_SLOP * devicePixelRatio;
  const slop = clamp(view.size / 2, least, mouse ? Number.POSITIVE_INFINITY : MOST_SLOP * devicePixelRatio);

  if (view.zoomed && does !== "lock") return { slop: least, tap, hold, drag: () => panning(pane) };
  if (locks) return { slop: least, tap, hold, drag: lock, atOnce: mouse ? lock : undefined };
  if (puzzle?.board.grid.wrap) return { slop, tap, hold, drag: () => shifting(pane, view.size) };
  return { slop, tap, hold, atOnce: mouse ? tap : undefined };
}

function panning(pane: BoardPane): Drag {
  return (from, to) => pane.pan(to[0] - from[0], to[1] - from[1]);
}

/** A quick drag jumps squares between one event and the next, so this walks the line between them. */
function locking(pane: BoardPane, first: Square | undefined): Drag {
  let last = first;
  return ([fromX, fromY], [toX, toY]) => {
    const steps = Math.ceil(Math.hypot(toX - fromX, toY - fromY) / 4);
    for (let step = 1; step <= steps; step++) {
      const part = step / steps;
      const square = pane.view?.squareUnder([fromX + (toX - fromX) * part, fromY + (toY - fromY) * part]);
      if (square === undefined || square === last) continue;
      last = square;
      pane.point({ square, does: "drag" });
    }
  };
}

/** Moves a wrapping board round by whole tiles. */
function shifting(pane: BoardPane, size: number): Drag {
  const owed = [0, 0];
  return (from, to) => {
    const [right, down] = [0, 1].map((axis) => {
      owed[axis] += to[axis] - from[axis];
      const tiles = Math.round(owed[axis] / size);
      owed[axis] -= tiles * size;
      return tiles;
    });
    for (let left = Math.abs(right); left > 0; left--) pane.act(right > 0 ? "shiftRight" : "shiftLeft");
    for (let left = Math.abs(down); left > 0; left--) pane.act(down > 0 ? "shiftDown" : "shiftUp");
  };
}
