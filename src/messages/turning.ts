import type { GameEvent } from "../game/families.ts";
import type { TurningScene } from "../game/scene.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningGame } from "../turning/game.ts";
import { capitalised, counted } from "./figures.ts";
import { squareName } from "./names.ts";
import { MARK_NAMES } from "./tile-names.ts";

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
