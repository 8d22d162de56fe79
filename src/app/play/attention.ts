import type { GameEvent } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";
import type { AppEvent } from "../services/outbox.ts";

/** Water that flows does not move the view: the player is looking at where it will go. */
function squareOf(event: GameEvent): Square | undefined {
  switch (event.type) {
    case "locked":
      return event.squares[0];
    case "turned":
    case "marked":
    case "stuck":
    case "sourced":
    case "laid":
    case "placed":
    case "lifted":
      return event.square;
    default:
      return undefined;
  }
}

/** The square last acted on or pointed out. A face brings it into view if it is off the screen. */
export function attentionIn(events: readonly AppEvent[]): Square | undefined {
  return events
    .map((event) => (event.type === "game" ? squareOf(event.event) : "square" in event ? event.square : undefined))
    .findLast((square) => square !== undefined);
}
