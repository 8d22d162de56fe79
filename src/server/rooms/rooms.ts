import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { format } from "node:util";
import { type Room as ColyseusRoom, type IRoomCache, matchMaker, Server, type Transport } from "@colyseus/core";
import { BotPool } from "../../online/hosting.ts";
import type { Listing } from "../../online/messages.ts";
import { withDeadline } from "../deadline.ts";
import { LIMITS } from "../limits.ts";
import { Refused } from "../refusal.ts";
import type { ServerServices } from "../services.ts";
import { GameRoom } from "./game-room.ts";
import { QueueRoom } from "./queue-room.ts";

const MOST_LISTED = 50;
const LISTINGS_MS = 1000;

/** The rooms of this process, and Colyseus's matchmaker, which knows those of every process. */
export class Rooms {
  draining = false;
  private readonly own = new Set<ColyseusRoom>();
  private stopAt = Number.POSITIVE_INFINITY;
  private listed?: { readonly at: number; readonly listings: Promise<Listing[]> };

  constructor(private readonly services: ServerServices) {
    const { metrics } = services;
    const waiting = () => this.all(QueueRoom).reduce((sum, { waiting }) => sum + waiting.size, 0);
    metrics.gauge("rooms", "Rooms on this process", () => this.own.size);
    metrics.gauge("matches", "Matches being played on this process", () => this.playing().length);
    metrics.gauge("waiting", "Players waiting here for a quick match", waiting);
  }

  /** `address` is where other processes send players for this one's rooms. */
  async open(transport: Transport, address: string): Promise<void> {
    const { services } = this;
    const { cluster, log } = services;
    // Colyseus complains of what any stranger can cause, such as a ticket that has expired.
    const debug = (...args: unknown[]) => log.debug({ from: "colyseus" }, format(...args));
    const server = new Server({
      transport,
      presence: cluster?.presence,
      driver: cluster?.driver,
      publicAddress: address,
      selectProcessIdToCreateRoom: async (kind) => this.processFor(kind),
      gracefullyShutdown: false,
      logger: { debug, info: debug, trace: debug, warn: debug, error: debug },
    });
    const bots = new BotPool(LIMITS.botsPerProcess);
    class Game extends GameRoom {
      protected readonly bots = bots;
      protected readonly services = services;
    }
    class Queue extends QueueRoom {
      protected readonly services = services;
    }
    for (const handler of [
      server.define("friends", Game),
      server.define("quick", Game),
      server.define("queue", Queue),
    ]) {
      handler.on("create", (room) => this.adopt(room)).on("dispose", (room) => this.own.delete(room));
    }
    await matchMaker.accept();
  }

  /** The quick matches being played, on any process. However many ask, the list of rooms is read once a second. */
  listings(): Promise<Listing[]> {
    const at = performance.now();
    if (!this.listed || at - this.listed.at > LISTINGS_MS) this.listed = { at, listings: this.readListings() };
    return this.listed.listings;
  }

  /** Starts no more games, and resolves when none is left. Those that outlast the time are void. */
  async drain(seconds: number): Promise<void> {
    this.stopAt = Math.min(this.stopAt, performance.now() + 1000 * seconds);
    if (!this.draining) for (const room of this.own) this.startDraining(room);
    this.draining = true;
    for (;;) {
      // A room's name must be free at once, for another process to make it anew.
      for (const room of this.all(GameRoom)) if (!room.hosted.busy) room.close();
      if (this.playing().length === 0 || performance.now() >= this.stopAt) break;
      await sleep(100);
    }
    for (const room of this.playing()) room.close();
    await withDeadline(2000, matchMaker.gracefullyShutdown()).catch(() => {});
  }

  private adopt(room: ColyseusRoom): void {
    this.own.add(room);
    if (this.draining) this.startDraining(room);
  }

  private startDraining(room: ColyseusRoom): void {
    if (room instanceof GameRoom) room.hosted.drain();
    if (room instanceof QueueRoom) room.close();
  }

  /** A room is made where its first player came. Quick matches all come from one queue, and so are dealt round. */
  private processFor(kind: string): string {
    const hasRoom = !this.draining && this.own.size < LIMITS.roomsPerProcess;
    if (hasRoom && kind !== "quick") return matchMaker.processId;
    const others = this.services.cluster?.others().map(({ id }) => id) ?? [];
    const choices = hasRoom ? [matchMaker.processId, ...others] : others;
    if (choices.length === 0) throw new Refused("busy");
    return choices[randomInt(choices.length)];
  }

  private async readListings(): Promise<Listing[]> {
    const { cluster } = this.services;
    if (cluster?.isUp === false) throw new Refused("unavailable");
    const isAlive = ({ processId }: IRoomCache) => !cluster || cluster.living().some(({ id }) => id === processId);
    const rooms = await withDeadline(2000, matchMaker.query({ name: "quick" }));
    return rooms.flatMap((room) => (isAlive(room) && room.metadata?.listing) || []).slice(0, MOST_LISTED);
  }

  private playing(): GameRoom[] {
    return this.all(GameRoom).filter(({ hosted }) => hosted.busy);
  }

  private all<Kind>(kind: abstract new () => Kind): Kind[] {
    return [...this.own].filter((room): room is Kind & ColyseusRoom => room instanceof kind);
  }
}
