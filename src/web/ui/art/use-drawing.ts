import { useLayoutEffect, useRef } from "preact/hooks";
import { type Palette, readPalette } from "../../board/pen.ts";

/** The ref for a canvas that holds a still picture. It is drawn again when the theme, its context or `subject` changes. */
export function useDrawing(draw: (canvas: HTMLCanvasElement, palette: Palette) => void, subject?: unknown) {
  const ref = useRef<HTMLCanvasElement>(null);
  const { className: theme, dataset } = document.documentElement;
  useLayoutEffect(() => {
    const canvas = ref.current as HTMLCanvasElement;
    const paint = () => draw(canvas, readPalette());
    paint();
    canvas.addEventListener("contextrestored", paint);
    return () => canvas.removeEventListener("contextrestored", paint);
  }, [subject, theme, dataset.world]);
  return ref;
}
