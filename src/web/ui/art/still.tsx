import type { Scene } from "../../../game/scene.ts";
import { drawStill } from "../../board/still.ts";
import { useDrawing } from "./use-drawing.ts";

/** A small picture of a board on any tiling. */
export function Still({ scene }: { scene: Scene }) {
  const canvas = useDrawing((element, palette) => drawStill(element, scene, palette));
  return (
    <div class="still-picture" aria-hidden="true">
      <canvas ref={canvas} width={400} height={280} />
    </div>
  );
}
