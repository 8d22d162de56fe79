import type { GameEvent } from "../../game/families.ts";
import type { Square } from "../../pipes/grid.ts";

/** Something that has happened, for a face to sound, animate or read out. */
export type AppEvent =
  | { readonly type: "game"; readonly event: CountedEvent }
  /** A square that the player should see. */
  | { readonly type: "attention"; readonly square: Square }
  /** For a screen reader. */
  | { readonly type: "announcement"; readonly text: string };

/** An event, and for one that is part of a streak, how many there have now been in a row. */
export type CountedEvent = GameEvent & { readonly inARow?: number };

/**
 * Counts streaks through one unbroken stretch of play. Link-ups and crosses make one, which lasts until a pipe is replaced
 * or the water ends. Pipes from alternate queues make another.
 */
export class Streaks {
  private readonly seats = new Map<number, { links: number; alternated: number }>();

  count(event: GameEvent): CountedEvent {
    const seat = ("seat" in event && event.seat) || 0;
    const streaks = this.seats.get(seat) ?? { links: 0, alternated: 0 };
    this.seats.set(seat, streaks);
    if (event.type === "round-ended") this.seats.clear();
    if (event.type === "leaked" || event.type === "drained" || (event.type === "laid" && event.replaced))
      streaks.links = 0;
    if (event.type === "linked" || event.type === "crossed") return { ...event, inARow: ++streaks.links };
    if (event.type !== "filled" || !("awards" in event)) return event;
    streaks.alternated = event.awards.some(({ line }) => line === "alternated") ? streaks.alternated + 1 : 0;
    return streaks.alternated > 0 ? { ...event, inARow: streaks.alternated } : event;
  }
}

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
