import { drawBoard } from "../formats/pictures/drawing.ts";
import { type Caption, writePicture } from "../formats/pictures/picture.ts";
import type { Scene } from "../game/scene.ts";
import { saveFile } from "./files.ts";

function drawScene(scene: Scene) {
  if (scene.board) return drawBoard(scene.board);
  const { level, pieces, wet } = scene.game;
  return drawBoard({ ...level, pieces }, wet);
}

/** A terminal has no canvas, so its picture is the SVG that prints. */
export function savePicture(name: string, scenes: readonly Scene[], caption: Caption): string {
  return saveFile(`${name}.svg`, writePicture(scenes.map(drawScene), caption));
}
