import { type Client, Room as ColyseusRoom, matchMaker } from "@colyseus/core";
import type { Pool } from "../../online/api.ts";
import type { RoomSetup } from "../../online/hosting.ts";
import { newCode } from "../secrets.ts";
import type { ServerServices } from "../services.ts";
import { type Guest, MESSAGE_TYPE, sendAway, sendTo } from "./guest.ts";

const PAIRING_MS = 250;
const PING_MS = 500;
/** Someone who has answered no ping for this long may have gone, and is not paired meanwhile. */
const SILENT_MS = 3000;

/** How far apart two ratings may be at once, and how much further for each second that the longer has waited. */
const WINDOW = { first: 100, perSecond: 250 };

/** After this, any rival is better than none. */
const ANYONE_SECONDS = 2;

interface Waiter {
  readonly player: string;
  readonly rating: number;
  /** When they began to wait, in milliseconds. */
  readonly since: number;
}

export function queueIdOf(pool: Pool): string {
  return `queue-${pool}`;
}

/** 60 bits. A wrong guess makes a room, and an address may make only a few a second. */
export function newRoomName(): string {
  return newCode(3).toLowerCase();
}

/** Where all who want a quick match in one pool wait, whichever process they came to. */
export abstract class QueueRoom extends ColyseusRoom {
  protected abstract readonly services: ServerServices;
  readonly waiting = new Map<Client, Waiter & { readonly client: Client; heardAt: number }>();

  override onCreate({ pool }: { pool: Pool }): void {
    this.roomId = queueIdOf(pool);
    this.onMessageBytes(MESSAGE_TYPE, (client: Client) => {
      const waiter = this.waiting.get(client);
      if (waiter) waiter.heardAt = performance.now();
    });
    this.setTimestep(() => this.pair(), PAIRING_MS);
    this.clock.setInterval(() => this.ping(), PING_MS);
    this.patchRate = null;
  }

  override onJoin(client: Client, _: unknown, { player, rating = 0 }: Guest): void {
    const since = performance.now();
    this.waiting.set(client, { client, player, rating, since, heardAt: since });
  }

  override onLeave(client: Client): void {
    this.waiting.delete(client);
  }

  override onUncaughtException(err: Error, where: string): void {
    this.services.fault(where, err.cause ?? err, { room: this.roomId });
  }

  /** Sends everyone to look for another process. */
  close(): void {
    for (const client of this.clients) {
      sendTo(client, { type: "denied", why: "closing" });
      sendAway(client);
    }
    void this.disconnect();
  }

  private ping(): void {
    const ping = { type: "ping", at: performance.now() } as const;
    for (const client of this.clients) sendTo(client, ping);
  }

  private pair(): void {
    if (this.services.cluster?.isUp === false) return;
    const now = performance.now();
    const present = [...this.waiting.values()].filter(({ heardAt }) => now - heardAt < SILENT_MS);
    for (const pair of pairsOf(present, now)) {
      for (const { client } of pair) this.waiting.delete(client);
      const setup: RoomSetup = { name: newRoomName(), kind: "quick", invited: pair.map(({ player }) => player) };
      matchMaker.createRoom(setup.kind, setup).then(
        () => {
          for (const { client } of pair) sendTo(client, { type: "matched", room: setup.name });
        },
        () => {
          for (const waiter of pair) if (this.clients.includes(waiter.client)) this.waiting.set(waiter.client, waiter);
        },
      );
    }
  }
}
/** Pairs those who are waiting. Whoever has waited longest chooses first, and takes the nearest rating in their window. */
export function pairsOf<One extends Waiter>(waiting: readonly One[], now: number): [One, One][] {
  const left = waiting.toSorted((one, other) => one.since - other.since);
  const pairs: [One, One][] = [];
  for (let one = left.shift(); one; one = left.shift()) {
    const seconds = (now - one.since) / 1000;
    let window = seconds >= ANYONE_SECONDS ? Number.POSITIVE_INFINITY : WINDOW.first + WINDOW.perSecond * seconds;
    let nearest = -1;
    for (const [index, other] of left.entries()) {
      const gap = Math.abs(other.rating - one.rating);
      if (other.player !== one.player && gap < window) [nearest, window] = [index, gap];
    }
    if (nearest >= 0) pairs.push([one, left.splice(nearest, 1)[0]]);
  }
  return pairs;
}
