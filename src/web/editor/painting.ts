import type { App } from "../../app/app.ts";
import type { Editor } from "../../app/editor/editor.ts";
import type { View } from "../board/view.ts";
import type { BoardPane } from "../board-pane.ts";
import type { Meaning } from "../input/gestures.ts";
import { alongSquares, panning, pointOf } from "../input/press-meaning.ts";

/** One finger or the left button paints, and the right button erases. Two fingers or the middle button pan. */
export function paintingOf(event: PointerEvent, app: App, editor: Editor, pane: BoardPane, view: View): Meaning {
  const square = view.squareUnder(pointOf(event));
  const slop = view.size / 3;
  if (event.button === 1 || square === undefined) return { slop, tap() {}, drag: () => panning(pane) };
  const press = () => editor.press(square, event.button === 2 ? "erase" : editor.brush);
  return {
    slop,
    tap: () =>
      app.edit(() => {
        press();
        editor.release();
      }),
    drag() {
      press();
      return alongSquares(pane, square, (next) => app.edit(() => editor.drag(next)));
    },
  };
}
