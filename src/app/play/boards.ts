import type { GameEvent } from "../../game/families.ts";
import type { Scene } from "../../game/scene.ts";

export function oppositeOf(scene: Scene | undefined) {
  return scene?.family === "laying" ? scene.opposite : undefined;
}

/** The events that show on a seat's board. Unless there are two boards, all show on the first. */
export function eventsOn(seat: number, scene: Scene | undefined, events: readonly GameEvent[]): readonly GameEvent[] {
  if (!oppositeOf(scene)) return seat === 0 ? events : [];
  return events.filter((event) =>
    event.type === "round-ended" ? event.winner === seat : !("seat" in event) || event.seat === seat,
  );
}

/** The second board's water would only echo the first's. */
export function worthHearing(scene: Scene | undefined, events: readonly GameEvent[]): readonly GameEvent[] {
  return oppositeOf(scene)
    ? events.filter((event) => event.type !== "filled" || !("seat" in event && event.seat))
    : events;
}
