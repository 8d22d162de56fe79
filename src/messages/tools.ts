import type { Tool, TurningScene } from "../game/scene.ts";
import type { TileSide } from "../turning/marks.ts";
import { markAt } from "../turning/marks.ts";
import { ISLAND, LOOP } from "../turning/net/faults.ts";
import { capitalised } from "./figures.ts";
import { compassNames, MARK_NAMES } from "./tile-names.ts";

export const SOLVED = "Solved!";

export const PUZZLE_BUTTONS = {
  pause: "Pause",
  undo: "Undo",
  redo: "Redo",
  backTool: "Reverse",
  lockTool: "Lock",
  markTool: "Mark",
  joinTool: "Join",
  sourceTool: "Source",
  check: "Check",
  checkpoint: "Checkpoint",
  return: "Return",
};

export const TOOL_PROMPTS: Partial<Record<Tool | "edge", string>> = {
  lock: "Pick a tile to lock or unlock it, or hold and drag over many.",
  source: "Pick the tile that the water should start from.",
  mark: "Pick an edge to mark it joined, and again for not joined. Or stroke across it, or along it.",
  join: "Drag from tile to tile, and they turn to meet.",
  edge: "The circled edge is the one to mark, as joined or not joined.",
};

export const TOOLS_MENU = {
  title: "Puzzle tools",
  text: "With Turn by marks on, a tile turns by itself when its marks leave it one way to lie. Two loose ends in one colour would close a loop.",
  checkpoint: "Set a checkpoint",
  return: "Return to the checkpoint",
  direction: "Direction",
  clockwise: "Clockwise",
  anticlockwise: "Anticlockwise",
  autoTurn: "Turn by marks",
  groupColours: "Colour groups",
};

export function atCheckpoint(number: number): string {
  if (number === 1) return "You are at your checkpoint. Try something, and Return brings you back here.";
  return `You are at checkpoint ${number}. Try something and Return, or Return now for checkpoint ${number - 1}.`;
}

export function directionNews(anticlockwise: boolean): string {
  return `Tiles now turn ${anticlockwise ? "anticlockwise" : "clockwise"}.`;
}

/** What the red on the board means, if there is any. */
export function faultSentence({ faults, clashes }: TurningScene): string | undefined {
  if (clashes?.some(Boolean)) return "A locked tile marked ! disagrees with the border, a wall or another locked tile.";
  if (faults?.some((fault) => fault & LOOP)) return "The pipes in red make a loop, and the solution has none.";
  if (faults?.some((fault) => fault & ISLAND))
    return "The tiles in red are an island: no open end can join them to the rest.";
  return undefined;
}

/** Such as "North-east edge, marked joined." */
export function edgeNews({ game }: TurningScene, edge: TileSide): string {
  const mark = markAt(game.marks, edge);
  const name = capitalised(compassNames(game.board.grid, edge.square, edge.side));
  return `${name} edge${mark === "none" ? "" : `, marked ${MARK_NAMES[mark]}`}.`;
}
