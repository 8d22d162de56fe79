import { randomInt } from "node:crypto";
import { type Client, Room as ColyseusRoom } from "@colyseus/core";
import { writeReplay } from "../../formats/saves/replay.ts";
import type { BotPool } from "../../online/hosting.ts";
import { BEAT, type FinishedGame, type Port, type Receipt, type RoomSetup } from "../../online/hosting.ts";
import type { Listing } from "../../online/messages.ts";
import { Room } from "../../online/room.ts";
import { hashOf } from "../secrets.ts";
import type { ServerServices } from "../services.ts";
import type { GameToStore } from "../store/games.ts";
import { type Guest, MESSAGE_TYPE, sendAway, sendTo } from "./guest.ts";

/** How long a new room waits for its first guest. */
const GRACE_MS = 15_000;
const MOST_REMEMBERED = 500;
const POINTS = { won: 1, drawn: 0.5, lost: 0 };

/** It is in the socket's address, which a proxy may log, so it does not give the name away. */
export function roomIdOf(name: string): string {
  return hashOf(`room ${name.toLowerCase()}`).slice(0, 24);
}

/** Puts one of the game's rooms on Colyseus: its sockets, its clock and its place in the list of rooms. */
export abstract class GameRoom extends ColyseusRoom<{ metadata: { listing?: Listing } }> {
  protected abstract readonly services: ServerServices;
  protected abstract readonly bots: BotPool;
  hosted!: Room;
  /** Those who have been here, by device, so that they can come back while the database is away. */
  readonly guests = new Map<string, Guest>();
  private name = "";
  private readonly ports = new Map<Client, Port>();
  private readonly madeAt = performance.now();
  private beatAt = this.madeAt;
  private isListed = false;

  override onCreate(setup: RoomSetup): void {
    this.roomId = roomIdOf(setup.name);
    this.name = setup.name;
    this.hosted = new Room(setup, {
      bots: this.bots,
      now: () => performance.now(),
      below: (limit) => randomInt(limit),
      store: (game, done) => void this.store(game, done).catch((error) => this.fail(error)),
      wasStored: (game, done) => void this.services.archive.has(game).then(done),
    });
    this.onMessageBytes(MESSAGE_TYPE, (client: Client, bytes: Buffer) => this.receive(client, bytes));
    this.setTimestep(() => this.beat(), BEAT);
    // There is no state for Colyseus to send.
    this.patchRate = null;
    this.autoDispose = false;
  }

  override onJoin(client: Client, _: unknown, guest: Guest): void {
    const { player, program, name, local, base, device } = guest;
    if (this.guests.size < MOST_REMEMBERED) this.guests.set(device, guest);
    const port = this.hosted.connect({
      player,
      program,
      name,
      local,
      invitation: `${base}/#room=${this.name}`,
      send: (message) => sendTo(client, message),
      close: () => sendAway(client),
    });
    this.ports.set(client, port);
  }

  override onLeave(client: Client): void {
    this.ports.get(client)?.closed();
    this.ports.delete(client);
  }

  /** Without this, a fault in one room would end the process. */
  override onUncaughtException(err: Error, where: string): void {
    this.services.fault(where, err.cause ?? err, { room: this.roomId });
  }

  /** Sends everyone away now. A game in play is void. */
  close(): void {
    try {
      this.hosted.close();
    } finally {
      void this.disconnect();
    }
  }

  private receive(client: Client, bytes: Buffer): void {
    let data: unknown;
    try {
      data = JSON.parse(bytes.toString());
    } catch {
      this.services.metrics.refusals.inc({ reason: "unreadable" });
    }
    this.ports.get(client)?.receive(data);
  }

  private beat(): void {
    const { hosted } = this;
    const due = this.beatAt + BEAT;
    this.beatAt = performance.now();
    try {
      hosted.beat();
    } catch (error) {
      this.fail(error);
      return;
    }
    if (hosted.busy) this.services.metrics.lateness.observe(Math.max(0, performance.now() - due) / 1000);
    const { listing } = hosted;
    if (this.isListed !== (listing !== undefined)) void this.setMetadata({ listing });
    this.isListed = listing !== undefined;
    // Colyseus then waits for any seat that it has reserved.
    this.autoDispose = hosted.deserted && (this.guests.size > 0 || this.beatAt - this.madeAt > GRACE_MS);
  }

  /** A room that cannot keep time would fail again at every beat. Its game is void, and its players make it anew. */
  private fail(error: unknown): void {
    this.onUncaughtException(error as Error, "beat");
    this.close();
  }

  private async store(game: FinishedGame, done: (receipt?: Receipt) => void): Promise<void> {
    const { archive, log, metrics } = this.services;
    const kept = await archive.keep(storable(game)).catch((err) => log.error({ err }, "a game could not be stored"));
    metrics.games.inc({ kept: kept ? (kept.pending ? "pending" : "stored") : "void" });
    if (!kept) return done();
    const players = game.seats.map(({ player, place }) => ({ player, place }));
    log.info({ game: game.id, kind: game.kind, contest: game.choice.contest, players }, "a game finished");
    if (kept.pending) done({ pending: true });
    const changes = kept.pending ? await kept.stored : kept.changes;
    return done(changes.length > 0 && changes.every((change) => change !== undefined) ? { ratings: changes } : {});
  }
}

function storable({ id, kind, seats, replay }: FinishedGame): GameToStore {
  const game = {
    id,
    finished: Date.now(),
    replay: writeReplay(replay),
    players: seats.map(({ player }) => player ?? null),
  };
  const players = seats.flatMap(({ player, outcome }) => (player ? { player, points: POINTS[outcome] } : []));
  const [one, other] = seats;
  if (kind !== "quick" || players.length !== 2 || one.player === other.player || one.kind !== other.kind) return game;
  return { ...game, rated: { pool: one.kind === "program" ? "bots" : "people", seats: players } };
}
