import { useEffect, useRef } from "preact/hooks";
import type { Piece } from "../../../laying/piece.ts";
import { pieceLook } from "../../board/look.ts";
import { readPalette } from "../../board/pen.ts";
import { Sprites } from "../../board/sprites.ts";

/** In pixels: enough for a button's picture on the densest screen. */
const SIDE = 128;

/** One square's piece, drawn as it is on the board. */
export function PiecePicture({ piece }: { piece: Piece }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { className: theme, dataset } = document.documentElement;
  useEffect(() => {
    const sprites = new Sprites(SIDE, readPalette());
    const wet = piece.kind === "source" ? piece.mask : 0;
    canvas.current?.getContext("2d")?.drawImage(sprites.of(pieceLook(piece, 0, wet)), 0, 0);
    sprites.close();
  }, [piece, theme, dataset.world]);
  return <canvas ref={canvas} class="piece" width={SIDE} height={SIDE} />;
}
