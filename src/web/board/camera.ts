import type { Viewpoint } from "../../app/services/viewpoints.ts";
import type { Square } from "../../pipes/grid.ts";
import type { RunPoint } from "./run.ts";
import type { View } from "./view.ts";

/** A view's zoom and pan, in terms that hold for a room of any size, turned or not. */
export type Camera = NonNullable<Viewpoint["camera"]>;

function middleOf({ room }: View): RunPoint {
  return [(room.left + room.right) / 2, (room.top + room.bottom) / 2];
}

export function cameraOf(view: View): Camera {
  const [x, y] = view.toCells(middleOf(view));
  return { size: view.zoomed ? view.size / view.setting.ratio : 0, middle: view.turn ? [y, view.columns - x] : [x, y] };
}

export function aimCamera(view: View, { size, middle }: Camera): void {
  view.zoomBy((size * view.setting.ratio) / view.size);
  const [x, y] = view.turn ? [view.columns - middle[1], middle[0]] : middle;
  centreOn(view, [view.left + x * view.size, view.top + y * view.size]);
}

/** Leaves the view alone if a square is well within it, and otherwise puts the square in the middle. */
export function bringIntoView(view: View, square: Square): void {
  const { room, size } = view;
  const [x, y] = view.centreOf(square);
  if (Math.min(x - room.left, room.right - x, y - room.top, room.bottom - y) < size / 2) centreOn(view, [x, y]);
}

function centreOn(view: View, [x, y]: RunPoint): void {
  const [middleX, middleY] = middleOf(view);
  view.pan(middleX - x, middleY - y);
}
