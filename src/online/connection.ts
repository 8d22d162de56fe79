import type { Destination, Link, Network } from "./link.ts";
import { type Denial, readToClient, type ToClient, type ToRoom } from "./messages.ts";

/** All in milliseconds. A try that hangs must not hold up the next, so tries overlap, and the first to open is kept. */
const RETRY_EVERY = 500;
const TRY_LASTS = 6000;
const STALL = 300;
/** A server that has never answered gets so long if it keeps failing, which covers a restart, and so long if it is slow. */
const FIRST_TRIES = { failing: 3000, hanging: 12_000 };
/** Longer than a seat is held, so that a player who comes back too late still learns how the game ended. */
const GIVE_UP_AFTER = 60_000;

/** These may pass, so it tries again. */
const PASSING: readonly Denial[] = ["unreachable", "busy", "closing"];

export interface ConnectionListener {
  opened(): void;
  received(message: ToClient): void;
  /** It is closed for good. */
  denied(why: Denial): void;
  /** How long a silence means that the link is broken. */
  patience(): number;
}

/** Stays connected to one destination, through as many links as it takes. */
export class Connection {
  private link?: Link;
  private tries: { readonly link: Link; readonly at: number }[] = [];
  private triedAt = Number.NEGATIVE_INFINITY;
  /** Undefined until the first link has opened. */
  private heardAt?: number;
  private troubleSince?: number;
  private failure: Denial = "unreachable";
  private updatedAt = 0;
  private excused = false;
  private closed = false;

  constructor(
    private readonly network: Network,
    public to: Destination,
    private readonly now: () => number,
    private readonly listener: ConnectionListener,
  ) {
    this.attempt();
  }

  /** Milliseconds since anything came. It is infinite while there is no link. */
  get silence(): number {
    return this.link && this.heardAt !== undefined ? this.now() - this.heardAt : Number.POSITIVE_INFINITY;
  }

  send(message: ToRoom): void {
    this.link?.send(message);
  }

  /** Call it several times a second. */
  update(): void {
    const now = this.now();
    if (this.closed) return;
    this.excuseStall(now);
    if (this.heardAt === undefined) {
      // These do not overlap, since each might make a room.
      const failed = this.tries.length === 0;
      this.troubleSince ??= now;
      if (now - this.troubleSince > FIRST_TRIES[failed ? "failing" : "hanging"]) this.deny(this.failure);
      else if (failed && now - this.triedAt >= RETRY_EVERY) this.attempt();
    } else if (!this.link || this.silence > this.listener.patience()) {
      this.troubleSince ??= now;
      this.abandon(({ at }) => now - at > TRY_LASTS);
      if (now - this.troubleSince > GIVE_UP_AFTER) this.deny("unreachable");
      else if (now - this.triedAt >= RETRY_EVERY) this.attempt();
    }
  }

  close(): void {
    this.closed = true;
    this.abandon(() => true);
    this.link?.close();
    this.link = undefined;
  }

  /** After this process has itself been held up, what came meanwhile has yet to be read. That is no silence, once. */
  private excuseStall(now: number): void {
    if (now - this.updatedAt > STALL && this.heardAt !== undefined && !this.excused) {
      this.heardAt = now;
      this.excused = true;
    }
    this.updatedAt = now;
  }

  private attempt(): void {
    this.triedAt = this.now();
    const link = this.network.connect(this.to, {
      opened: () => {
        this.tries = this.tries.filter((other) => other.link !== link);
        this.link?.close();
        this.link = link;
        this.hear();
        this.listener.opened();
      },
      received: (data) => {
        const message = link === this.link ? readToClient(data) : undefined;
        if (!message) return;
        this.hear();
        if (message.type === "denied") this.refused(message.why);
        else this.listener.received(message);
      },
      closed: (why = "unreachable") => {
        if (link === this.link) this.link = undefined;
        this.tries = this.tries.filter((other) => other.link !== link);
        this.refused(why);
      },
    });
    this.tries.push({ link, at: this.triedAt });
  }

  private hear(): void {
    this.heardAt = this.now();
    this.excused = false;
    this.troubleSince = undefined;
    this.abandon(() => true);
  }

  private refused(why: Denial): void {
    this.failure = why;
    if (!PASSING.includes(why)) this.deny(why);
  }

  private deny(why: Denial): void {
    this.close();
    this.listener.denied(why);
  }

  private abandon(which: (attempt: { readonly at: number }) => boolean): void {
    if (this.tries.length === 0) return;
    for (const attempt of this.tries) if (which(attempt)) attempt.link.close();
    this.tries = this.tries.filter((attempt) => !which(attempt));
  }
}
