import type { Peer } from "./hosting.ts";
import type { Denial, MemberState, Message } from "./messages.ts";
import type { Feed } from "./referee.ts";

/** All in milliseconds. */
export const PING_EVERY = 1000;
const AWAY_AFTER = 2500;
const DEAD_AFTER = 8000;

/** The seal follows the clock by at least and at most this much. */
export const SEAL = { least: 250, most: 1000 };

/** So many round trips are remembered. The first few are measured at once, so that a client soon knows the time. */
const TRIPS = { kept: 8, atOnce: 3 };

/** How a round trip of so many milliseconds feels. */
export function qualityOf(roundTrip: number): "good" | "fair" | "poor" {
  return roundTrip < 200 ? "good" : roundTrip < 500 ? "fair" : "poor";
}

/** A room's end of one connection: whether it is alive, and how slow it is. */
export class MemberLink {
  /** What it has been sent of the room's game, if it follows one. */
  feed?: Feed;
  heardAt: number;
  private pingedAt = 0;
  /** Whether it has just been sent something, and so knows that the link is alive. */
  private maySkip = false;
  private readonly trips: number[] = [];

  constructor(
    readonly peer: Peer,
    now: number,
  ) {
    this.heardAt = now;
  }

  /** How far behind the clock the seal must be for this line's moves to be in time. */
  get lag(): number {
    return Math.min(SEAL.most, Math.max(...this.trips, 0) / 2 + 100);
  }

  quality(now: number): MemberState["link"] {
    return now - this.heardAt > AWAY_AFTER ? "away" : qualityOf(this.usual ?? 0);
  }

  isDead(now: number): boolean {
    return now - this.heardAt > DEAD_AFTER;
  }

  keepAlive(now: number): void {
    if (now - this.pingedAt >= PING_EVERY) this.ping(now);
  }

  ping(now: number): void {
    const { usual, trips } = this;
    this.pingedAt = now;
    this.maySkip = true;
    this.peer.send({
      type: "ping",
      at: Math.round(now),
      ...(usual !== undefined && { usual, least: Math.min(...trips) }),
    });
  }

  /**
   * Sending is most of what a match costs a server, so every other seal that only moves the time on is left out. A player
   * runs ahead of the seal and does not miss it. A watcher runs on the seals, and gets them all.
   */
  sendSeal(seal: Message<"sealed">): void {
    const { moves, told, taken, progress } = seal;
    const skips = this.maySkip && this.feed?.seat !== undefined && (moves ?? told ?? taken ?? progress) === undefined;
    if (!skips) this.peer.send(seal);
    this.maySkip = !skips;
  }

  pong(at: number, now: number): void {
    this.trips.push(Math.max(0, Math.min(DEAD_AFTER, Math.round(now - at))));
    if (this.trips.length > TRIPS.kept) this.trips.shift();
    else if (this.trips.length <= TRIPS.atOnce) this.ping(now);
  }

  deny(why: Denial): void {
    this.peer.send({ type: "denied", why });
    this.peer.close();
  }

  private get usual(): number | undefined {
    return this.trips.toSorted((a, b) => a - b)[(this.trips.length - 1) >> 1];
  }
}
