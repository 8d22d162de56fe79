// What a face makes of events: the board that each shows on, which are heard, and where to look.
import type { GameEvent } from "../../game/families.ts";
import { cornersOf, layingIn, type Scene } from "../../game/scene.ts";
import type { Square } from "../../pipes/grid.ts";
import type { AppEvent } from "../services/outbox.ts";

/** The events that show on the board in a corner. Unless there are several boards, all show on the first. */
export function eventsOn(corner: number, scene: Scene | undefined, events: readonly GameEvent[]): readonly GameEvent[] {
  const laying = layingIn(scene);
  if (!laying?.rivals) return corner === 0 ? events : [];
  const { seat } = cornersOf(laying)[corner];
  return events.filter((event) =>
    event.type === "round-ended" ? event.winner === seat : !("seat" in event) || event.seat === seat,
  );
}

/** What is heard of another's board: the rocks that it sends, and those that hit it. In a crowd, not even those. */
const OVERHEARD: readonly GameEvent["type"][] = ["fired", "cancelled", "landed"];

/** The water and pieces on other boards would only echo one's own. */
export function worthHearing(scene: Scene | undefined, events: readonly GameEvent[]): readonly GameEvent[] {
  const { rivals, seat } = layingIn(scene) ?? {};
  if (!rivals) return events;
  return events.filter((event) => {
    if (event.type === "attacked") return event.target === seat || (event.strike !== undefined && event.seat === seat);
    return !("seat" in event) || event.seat === seat || (rivals.length === 1 && OVERHEARD.includes(event.type));
  });
}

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
