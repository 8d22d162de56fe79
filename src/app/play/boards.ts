import type { GameEvent } from "../../game/families.ts";
import { cornersOf, type LayingScene, layingIn, type Scene } from "../../game/scene.ts";

/** In a duel for two, the other board. */
export function oppositeOf(scene: Scene | undefined): LayingScene | undefined {
  const rivals = layingIn(scene)?.rivals;
  return rivals?.length === 1 ? rivals[0] : undefined;
}

/** Where a seat shows. */
export function cornerOf(scene: Scene | undefined, seat: number): number {
  const laying = layingIn(scene);
  return Math.max(0, laying ? cornersOf(laying).findIndex((board) => board.seat === seat) : 0);
}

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
