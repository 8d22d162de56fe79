import type { GameEvent } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";
import type { CountedEvent } from "./streaks.ts";
import { Streaks } from "./streaks.ts";

/** Something that has happened, for a face to sound, animate or read out. */
export type AppEvent =
  | { readonly type: "game"; readonly event: CountedEvent }
  /** A square that the player should see. */
  | { readonly type: "attention"; readonly square: Square }
  /** For a screen reader. */
  | { readonly type: "announcement"; readonly text: string };

/** What has happened since the face last looked. */
export class Outbox {
  private events: AppEvent[] = [];
  private counting?: { readonly stretch: object; readonly streaks: Streaks };

  post(event: AppEvent): void {
    this.events.push(event);
  }

  /** `stretch` stands for the unbroken play that the events belong to. No streak carries over from one to another. */
  postGame(events: readonly GameEvent[], stretch: object): void {
    if (this.counting?.stretch !== stretch) this.counting = { stretch, streaks: new Streaks() };
    for (const event of events) this.post({ type: "game", event: this.counting.streaks.count(event) });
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

export function gameEventsIn(events: readonly AppEvent[]): CountedEvent[] {
  return events.flatMap((event) => (event.type === "game" ? [event.event] : []));
}

/** All that there is to read out, as one line. "" if there is nothing. */
export function announcementIn(events: readonly AppEvent[]): string {
  return events.flatMap((event) => (event.type === "announcement" ? [event.text] : [])).join(" ");
}
