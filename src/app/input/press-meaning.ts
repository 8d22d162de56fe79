// What a press on a board means, for a mouse or a finger in the page and for a mouse in a terminal.
import type { Scene, TurningScene } from "../../game/scene.ts";
import { clamp } from "../../pipes/clamp.ts";
import { distance } from "../../pipes/geometry.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { Pointing, Surface } from "../controls/pointer.ts";
import type { Drag, Meaning } from "./gestures.ts";
import { alongSquares, joining, marking, markOf, sideNear } from "./strokes.ts";

/** A button or a finger going down on a board. */
export interface BoardPress {
  readonly at: Point;
  /** A pen counts as a finger. */
  readonly by: "mouse" | "finger";
  /** 0 is the left button or a finger, 1 the middle and 2 the right. */
  readonly button: number;
  /** Whether Shift, Ctrl or Command is down. */
  readonly modified?: boolean;
  readonly alt?: boolean;
}

/** On big tiles a finger may slide this many times the surface's jitter, and still tap. */
const MOST_SLOP = 1.75;

/** In tiles: a stroke any longer than this is a drag, and sooner where a drag would move the board. */
const LONGEST_STROKE = 1.3;
const LONGEST_BEFORE_PAN = 0.8;

/** What a press does as a tap, a drag and a hold. On a board that is zoomed in, a plain drag pans. */
export function pressMeaning(press: BoardPress, surface: Surface, scene: Scene): Meaning {
  if (scene.family === "turning") return onPuzzle(press, surface, scene);
  if (scene.puzzle) return onRoute(press, surface);
  const square = surface.squareUnder(press.at);
  const lay = (does: Pointing) => (): undefined => void surface.point({ square, does });
  const drag = surface.zoomed ? () => panning(surface) : undefined;
  return {
    ...tapOrDrag(press, surface, lay(press.button === 2 ? "other" : "main"), drag),
    hold: press.by === "finger" && scene.game.queues.length === 2 ? lay("other") : undefined,
    hurried: !surface.zooms,
  };
}

/** A mouse that has nothing to drag acts as its button goes down. */
function tapOrDrag({ by }: BoardPress, surface: Surface, tap: () => undefined, drag?: () => Drag): Meaning {
  const { size, jitter, zoomed } = surface;
  const most = by === "mouse" ? Number.POSITIVE_INFINITY : MOST_SLOP * jitter;
  const slop = zoomed ? jitter : clamp(size / 2, jitter, most);
  return { slop, tap, drag, atOnce: by === "mouse" && !drag ? tap : undefined };
}

function pointingOf({ button, modified, alt }: BoardPress): Pointing {
  if (button === 2) return "other";
  if (button === 1 || modified) return "lock";
  return alt ? "half" : "main";
}

/** A drag draws a line. Zoomed in, a finger pans instead, unless it is held still first. */
function onRoute(press: BoardPress, surface: Surface): Meaning {
  const square = surface.squareUnder(press.at);
  const does = pointingOf(press);
  const draw = () => joining(surface, square, true);
  const pans = surface.zoomed && (press.by === "finger" || does !== "main");
  const drag = pans ? () => panning(surface) : does === "main" ? draw : undefined;
  const tap = (): undefined => void surface.point({ square, does });
  return { ...tapOrDrag(press, surface, tap, drag), hold: pans && press.by === "finger" ? draw : undefined };
}

function onPuzzle(press: BoardPress, surface: Surface, scene: TurningScene): Meaning {
  const { jitter, zoomed } = surface;
  const square = surface.squareUnder(press.at);
  const side = sideNear(surface, press.at);
  const mouse = press.by === "mouse";
  const does = pointingOf(press);
  const tool = does === "main" && scene.board.mode === "net" ? scene.tool : undefined;
  const tap = (): undefined => void surface.point({ square, does, side });
  const lock = () => locking(surface, square);
  const join = () => joining(surface, square);
  const locks = does === "lock" || tool === "lock";
  const hold = locks || (!mouse && tool) ? lock : undefined;

  if (tool === "mark") return { slop: jitter, tap, hold, drag: () => marking(surface) };
  if (tool === "join") return { slop: jitter, tap, hold, drag: join };
  if (locks && (does === "lock" || !zoomed))
    return { slop: jitter, tap, hold, drag: lock, atOnce: mouse ? lock : undefined };
  const moves = zoomed ? () => panning(surface) : scene.board.grid.wrap ? () => shifting(surface) : undefined;
  // A finger that swipes must turn nothing, so only a mouse joins without the tool.
  const plain = { ...tapOrDrag(press, surface, tap, moves ?? (mouse && tool === "turn" ? join : undefined)), hold };
  if (tool !== "turn" || !side || (moves && !mouse)) return plain;
  return stroking(plain, jitter, surface.size * (moves ? LONGEST_BEFORE_PAN : LONGEST_STROKE), (from, to) => {
    const mark = markOf(surface, from, to);
    if (mark) surface.point(mark);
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

function locking(surface: Surface, first: Square | undefined): Drag {
  surface.point({ square: first, does: "lock" });
  return alongSquares(surface, first, (square) => surface.point({ square, does: "drag" }));
}

export function panning(surface: Surface): Drag {
  return (from, to) => surface.pan(to[0] - from[0], to[1] - from[1]);
}

/** Moves a wrapping board round by whole columns and rows. */
function shifting(surface: Surface): Drag {
  const move = inSteps(surface.stride, (right, down) => {
    for (let left = Math.abs(right); left > 0; left--) surface.act(right > 0 ? "shiftRight" : "shiftLeft");
    for (let left = Math.abs(down); left > 0; left--) surface.act(down > 0 ? "shiftDown" : "shiftUp");
  });
  return (from, to) => move(to[0] - from[0], to[1] - from[1]);
}

type Move = (right: number, down: number) => void;

/** Turns a smooth movement into whole strides, and carries over what is left. */
export function inSteps(stride: Point, step: Move): Move {
  const owed = [0, 0];
  return (...moved) => {
    const [right, down] = moved.map((length, axis) => {
      const steps = Math.round((owed[axis] + length) / stride[axis]);
      owed[axis] += length - steps * stride[axis];
      return steps;
    });
    step(right, down);
  };
}
