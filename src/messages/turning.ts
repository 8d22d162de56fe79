// What is said while a Tap or a Net is played.
import type { GameEvent } from "../game/families.ts";
import type { Tool, TurningScene } from "../game/scene.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningGame } from "../turning/game.ts";
import { markAt, type TileSide } from "../turning/marks.ts";
import { ISLAND, LOOP } from "../turning/net/faults.ts";
import { capitalised, counted } from "./figures.ts";
import { compassNames, MARK_NAMES, squareName } from "./names.ts";

export function puzzleGoal({ mode, grid }: Puzzle): string {
  if (mode === "tap") return "Turn tiles until the water runs from the tap to the drain.";
  return `Join every tile and leave no end open.${grid.wrap ? " Opposite edges meet." : ""}`;
}

function movesBesidePar({ moves }: TurningGame, par: number | undefined): string {
  return `${counted(moves, "move")}${par === undefined ? "" : `, par ${par}`}`;
}

/** What a screen reader says of the last thing that happened. */
export function turningNews(scene: TurningScene, event: GameEvent, par: number | undefined): string {
  switch (event.type) {
    case "turned":
      return `${capitalised(squareName(scene, event.square))}. ${counted(scene.water.count, "tile")} wet.`;
    case "locked":
      return scene.game.locked[event.squares[0]] ? "Locked." : "Unlocked.";
    case "marked":
      return event.mark === "none" ? "Mark cleared." : `Marked ${MARK_NAMES[event.mark]}.`;
    case "stuck":
      return "That tile is locked.";
    case "sourced":
      return "The water starts here now.";
    case "checkpointed":
      return `Checkpoint ${scene.game.checkpoints.length} is set.`;
    case "returned":
      return `Back at checkpoint ${scene.game.checkpoints.length}.`;
    case "solved":
      return `Solved in ${movesBesidePar(scene.game, par)}.`;
    default:
      return "Back at the start.";
  }
}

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
