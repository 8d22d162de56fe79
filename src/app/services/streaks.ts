import type { GameEvent } from "../../game/families.ts";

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
