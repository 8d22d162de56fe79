import type { App } from "../../app/app.ts";
import type { Surface } from "../../app/controls/pointer.ts";
import type { Editor } from "../../app/editor/editor.ts";
import type { Meaning } from "../../app/input/gestures.ts";
import { type BoardPress, panning } from "../../app/input/press-meaning.ts";
import { alongSquares } from "../../app/input/strokes.ts";

/** One finger or the left button paints, and the right button erases. Two fingers or the middle button pan. */
export function paintingOf({ at, button }: BoardPress, surface: Surface, app: App, editor: Editor): Meaning {
  const square = surface.squareUnder(at);
  const slop = surface.size / 3;
  if (button === 1 || square === undefined) return { slop, tap() {}, drag: () => panning(surface) };
  const press = () => editor.press(square, button === 2 ? "erase" : editor.brush);
  return {
    slop,
    tap: () =>
      app.edit(() => {
        press();
        editor.release();
      }),
    drag() {
      press();
      return alongSquares(surface, square, (next) => app.edit(() => editor.drag(next)));
    },
  };
}
