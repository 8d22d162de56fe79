import type { Surface } from "../../app/controls/pointer.ts";
import type { Point } from "../../pipes/tilings.ts";
import type { View } from "../board/view.ts";
import type { BoardPane } from "../board-pane.ts";

/** CSS pixels. */
const JITTER = 16;

/** Where an event happened, in device pixels. */
export function pointOf({ clientX, clientY }: MouseEvent): Point {
  return [clientX * devicePixelRatio, clientY * devicePixelRatio];
}

/** A pane's board, as it lies when a press begins. */
export function paneSurface(pane: Pick<BoardPane, "pan" | "point" | "act">, view: View): Surface {
  const { placement, size } = view;
  return {
    mesh: placement.mesh,
    size,
    jitter: JITTER * view.setting.ratio,
    stride: [size * placement.stride[0], size * placement.stride[1]],
    zoomed: view.zoomed,
    zooms: view.dense,
    squareUnder: (point) => view.squareUnder(point),
    tileAt(point) {
      const at = view.toCells(point);
      const place = placement.placeAt(at);
      if (!place) return undefined;
      const { borders, inradius } = placement.shapeOf(place.square);
      return { square: place.square, offset: [at[0] - place.x, at[1] - place.y], inradius, borders };
    },
    pan: (right, down) => pane.pan(right, down),
    point: (pointer) => pane.point(pointer),
    act: pane.act,
  };
}
