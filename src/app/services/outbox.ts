import type { GameEvent } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";

/** Something that has happened, for a face to sound, animate or read out. */
export type AppEvent =
  | { readonly type: "game"; readonly event: GameEvent }
  /** A square that the player should see. */
  | { readonly type: "attention"; readonly square: Square }
  /** For a screen reader. */
  | { readonly type: "announcement"; readonly text: string };

/** What has happened since the face last looked. */
export class Outbox {
  private events: AppEvent[] = [];

  post(event: AppEvent): void {
    this.events.push(event);
  }

  postGame(events: readonly GameEvent[]): void {
    for (const event of events) this.post({ type: "game", event });
  }

  announce(text: string): void {
    this.post({ type: "announcement", text });
  }

  take(): readonly AppEvent[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}

export function gameEventsIn(events: readonly AppEvent[]): GameEvent[] {
  return events.flatMap((event) => (event.type === "game" ? [event.event] : []));
}

/** All that there is to read out, as one line. "" if there is nothing. */
export function announcementIn(events: readonly AppEvent[]): string {
  return events.flatMap((event) => (event.type === "announcement" ? [event.text] : [])).join(" ");
}
