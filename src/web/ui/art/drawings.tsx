import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../../../game/scene.ts";
import type { Piece } from "../../../laying/piece.ts";
import { pieceLook } from "../../board/look.ts";
import { type Palette, readPalette } from "../../board/pen.ts";
import { Sprites } from "../../board/sprites.ts";
import { drawStill } from "../../board/still.ts";

/** In pixels: enough for a button's picture on the densest screen. */
const SIDE = 128;

/** One square's piece, drawn as it is on the board. */
export function PiecePicture({ piece }: { piece: Piece }) {
  const canvas = useDrawing((element, palette) => {
    const sprites = new Sprites(SIDE, palette);
    const wet = piece.kind === "source" ? piece.mask : 0;
    element.getContext("2d")?.drawImage(sprites.of(pieceLook(piece, 0, wet)), 0, 0);
    sprites.close();
  }, piece);
  return <canvas ref={canvas} class="piece" width={SIDE} height={SIDE} />;
}

/** A small picture of a board on any tiling. */
export function Still({ scene }: { scene: Scene }) {
  const canvas = useDrawing((element, palette) => drawStill(element, scene, palette));
  return (
    <div class="still-picture" aria-hidden="true">
      <canvas ref={canvas} width={400} height={280} />
    </div>
  );
}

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
