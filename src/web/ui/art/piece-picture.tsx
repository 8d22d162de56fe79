import type { Piece } from "../../../laying/piece.ts";
import { pieceLook } from "../../board/look.ts";
import { Sprites } from "../../board/sprites.ts";
import { useDrawing } from "./use-drawing.ts";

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
