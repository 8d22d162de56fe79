import type { GameEvent } from "../game/families.ts";
import type { RouteView } from "../game/scene.ts";
import { traceLevel } from "../laying/flow.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import type { Mask } from "../pipes/side.ts";
import { counted } from "./figures.ts";
import { headingInto } from "./laying.ts";
import { maskName, squarePlace } from "./names.ts";
import { type Naming, SPOKEN } from "./route-hints.ts";
import { ROUTE } from "./route-play.ts";

/** What the tray holds, for someone who cannot see it. */
export function trayNews({ tray }: RouteView): string {
  const slots = tray.filter(({ left }) => left > 0).map(({ mask, left }) => `${left} ${maskName(mask)}`);
  return slots.length > 0 ? `${ROUTE.tray}: ${slots.join(", ")}.` : "The tray is empty.";
}

export function lineNews(board: RouteBoard): string {
  return `The line heads ${headingInto(board.grid, traceLevel(board).stop)}.`;
}

/** What a screen reader says of something that has happened. */
export function routeNews({ game, tray }: RouteView, event: GameEvent): string | undefined {
  switch (event.type) {
    case "placed":
    case "lifted": {
      const left = tray.find(({ mask }) => mask === event.mask)?.left;
      const deed = event.type === "placed" ? "Laid" : "Lifted";
      return `${deed} ${maskName(event.mask)} at ${squarePlace(game.board.grid, event.square)}, ${left} left.`;
    }
    case "solved":
      return `Solved in ${counted(game.moves, "move")}.`;
    case "restarted":
      return "Back at the start.";
    default:
      return undefined;
  }
}

export function lackingSentence(masks: readonly Mask[], naming: Naming = SPOKEN): string {
  return ROUTE.lacking([...new Set(masks)].map(naming.shape));
}
