import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../game/scene.ts";
import { readPalette } from "../../board/pen.ts";
import { drawStill } from "../../board/still.ts";

/** A small picture of a board on any tiling, drawn again only when the theme changes. */
export function Still({ scene }: { scene: Scene }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) drawStill(canvas.current, scene, readPalette());
  }, [document.documentElement.className]);
  return (
    <div class="still-picture" aria-hidden="true">
      <canvas ref={canvas} width={400} height={280} />
    </div>
  );
}
