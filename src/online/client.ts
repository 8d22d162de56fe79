// One player's half of a room: getting there, staying there, knowing the room's time, and playing its games.

import { readBoard } from "../formats/boards/boards.ts";
import { writeCommands } from "../formats/saves/commands.ts";
import type { Command } from "../game/families.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { Connection } from "./connection.ts";
import { BEAT } from "./hosting.ts";
import { PING_EVERY, qualityOf, SEAL } from "./line.ts";
import type { Destination, Network } from "./link.ts";
import type { Choice, Denial, MemberState, Message, RoomState, ToClient, ToRoom } from "./messages.ts";
import { RemoteMatch, type Unsealed } from "./remote-match.ts";

/** All in milliseconds. How long a silence means a broken link, in a game and out of one. */
const PATIENCE = { playing: 1000, waiting: 2.5 * PING_EVERY };
/** A quick match whose other player has not come by then is looked for afresh. */
const NO_SHOW = 10_000;
const READINGS_KEPT = 10;

export interface ClientOptions {
  readonly network: Network;
  readonly to: Destination;
  /** A secret that holds this player's seat through a drop or a reload. */
  readonly tab: string;
  readonly name: string;
  readonly watching?: boolean;
  /** Milliseconds, on a clock that never goes back. */
  now(): number;
  /** Called when anything has changed, with the message that changed it, if one did. */
  changed?(message?: ToClient): void;
}

/** A game in a room, as one client has it. */
export interface RemoteGame {
  readonly opening: Message<"game">;
  /** Whoever only watches a race has none. */
  readonly match?: RemoteMatch;
  /** The first tick that the room has not sealed. */
  sealed: number;
  /** Each seat's in a race, in per cent. */
  progress?: readonly number[];
  ending?: Message<"ended">;
}

export class RoomClient {
  room?: RoomState;
  welcome?: Message<"welcome">;
  /** The game being played, or the last. */
  game?: RemoteGame;
  /** Why it has stopped for good, if it has. */
  denied?: Denial;
  /** The usual round trip, in milliseconds. */
  roundTrip?: number;
  name: string;
  /** What this player has chosen as host, until the room agrees. A second change can then build on the first. */
  choice?: Choice;
  private connection: Connection;
  /** The room's clock less this one, by each of the last pings, were they to take no time. */
  private readings: number[] = [];
  private offset = 0;
  private matchedAt?: number;

  constructor(private readonly options: ClientOptions) {
    this.name = options.name;
    this.connection = this.connect(options.to);
  }

  get queueing(): boolean {
    return this.connection.to.kind === "queue";
  }

  /** Missing for a watcher in a room too full to list them all. */
  get me(): MemberState | undefined {
    return this.room?.members.find(({ id }) => id === this.welcome?.you);
  }

  get playing(): boolean {
    return this.game !== undefined && !this.game.ending && !this.denied;
  }

  /** `away` once a move could no longer arrive in time. */
  get link(): MemberState["link"] {
    const allowed = this.playing ? SEAL.least + 3 * BEAT : PATIENCE.waiting;
    return this.connection.silence > allowed ? "away" : qualityOf(this.roundTrip ?? 0);
  }

  /** The game's tick by the room's clock, with its fraction. It is below 0 during the countdown. */
  get tick(): number {
    const time = this.options.now() + this.offset;
    return this.game ? ((time - this.game.opening.startsAt) * TICKS_PER_SECOND) / 1000 : 0;
  }

  get takesMoves(): boolean {
    return this.playing && this.game?.opening.seat !== undefined && this.tick >= 0 && this.link !== "away";
  }

  /** Keeps the link up and the game at the room's time. Call it for every frame, and several times a second regardless. */
  update(): void {
    this.connection.update();
    if (this.matchedAt !== undefined && this.options.now() - this.matchedAt > NO_SHOW) this.goTo({ kind: "queue" });
    const { game } = this;
    if (!game?.match) return;
    // A watcher stays far enough behind for the next seal always to have come.
    const behind = game.match.own === undefined ? SEAL.least + 2 * BEAT + (this.roundTrip ?? 0) : 0;
    game.match.runTo(Math.floor(this.tick - (behind * TICKS_PER_SECOND) / 1000));
  }

  /** Plays a move of the player's own, which shows at once. */
  move(command: Command): void {
    this.update();
    const move = this.takesMoves ? this.game?.match?.predict(command) : undefined;
    if (move) this.sendMove(move);
  }

  send(message: Exclude<ToRoom, { type: "hello" | "pong" | "move" }>): void {
    if (message.type === "rename") this.name = message.name;
    if (message.type === "choose") this.choice = message.choice;
    this.connection.send(message);
  }

  /** Gives up the seat, and any game with it. */
  leave(): void {
    if (!this.queueing) this.connection.send({ type: "leave" });
    this.connection.close();
    this.matchedAt = undefined;
  }

  private goTo(to: Destination): void {
    this.leave();
    this.room = undefined;
    this.connection = this.connect(to);
  }

  private connect(to: Destination): Connection {
    const { network, now } = this.options;
    return new Connection(network, to, now, {
      opened: () => this.greet(),
      received: (message) => this.receive(message),
      denied: (why) => this.stop(why),
      patience: () => (this.playing ? PATIENCE.playing : PATIENCE.waiting) + (this.roundTrip ?? PING_EVERY),
    });
  }

  private stop(why: Denial): void {
    this.connection.close();
    this.denied = why;
    this.matchedAt = undefined;
    this.options.changed?.();
  }

  private greet(): void {
    const { game, name } = this;
    const { tab, watching } = this.options;
    const has = game && !game.ending ? { game: game.opening.game, moves: game.match?.logged ?? 0 } : undefined;
    if (!this.queueing) this.connection.send({ type: "hello", tab, name, watching, has });
  }

  private receive(message: ToClient): void {
    try {
      this.take(message);
    } catch {
      // A board or a log that these rules cannot follow was made by others.
      this.stop("version");
      return;
    }
    this.options.changed?.(message);
  }

  private take(message: ToClient): void {
    const { game } = this;
    switch (message.type) {
      case "matched":
        this.goTo({ kind: "room", name: message.room });
        this.matchedAt = this.options.now();
        break;
      case "welcome":
        this.welcome = message;
        // It may be another process, with another clock.
        this.readings = [];
        break;
      case "ping":
        this.connection.send({ type: "pong", at: message.at });
        this.readClock(message);
        break;
      case "room":
        this.room = message.room;
        if (message.room.game || JSON.stringify(this.choice) === JSON.stringify(message.room.choice))
          this.choice = undefined;
        this.connection.to = { kind: "room", name: message.room.name, seats: message.room.choice.seats };
        break;
      case "game":
        this.open(message);
        break;
      case "sealed":
        if (!game || game.ending) break;
        game.sealed = message.to;
        game.progress = message.progress ?? game.progress;
        game.match?.seal(message);
        break;
      case "ended":
        if (game?.opening.game !== message.game) break;
        game.ending = message;
        game.match?.end();
    }
  }

  /** The ping that came quickest says most about the room's clock, and it took half of the quickest round trip. */
  private readClock({ at, least, usual }: Message<"ping">): void {
    this.readings = [...this.readings.slice(1 - READINGS_KEPT), at - this.options.now()];
    this.roundTrip = usual ?? this.roundTrip;
    this.offset = Math.max(...this.readings) + (least ?? this.roundTrip ?? 0) / 2;
  }

  private open(opening: Message<"game">): void {
    this.matchedAt = undefined;
    if (this.game?.opening.game !== opening.game) {
      const match = opening.board === undefined ? undefined : new RemoteMatch(opening, readBoard(opening.board));
      this.game = { opening, match, sealed: 0 };
    }
    const { match } = this.game;
    if (!match) return;
    match.numbered = Math.max(match.numbered, opening.heard ?? 0);
    for (const move of match.unsealed) this.sendMove(move);
  }

  private sendMove({ number, timed }: Unsealed): void {
    const { opening, match } = this.game as Required<RemoteGame>;
    const command = { ...timed.command, seat: 0 };
    const move = writeCommands([{ tick: timed.tick, command }], match.start.board.mode);
    this.connection.send({ type: "move", game: opening.game, number, move });
  }
}
