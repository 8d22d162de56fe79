// A room, knowing no transport and no clock but its host's: who comes and goes, and one game after another.

import { RIVALS } from "../catalog/rivals.ts";
import { readBoard, writeBoard } from "../formats/boards/boards.ts";
import type { Board } from "../game/families.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import { clamp } from "../pipes/clamp.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { contestBoard, contestOf, isRace, mostSeats, ownBoard, readOwnBoard, USUAL_CHOICE } from "./contests.ts";
import type { HostedRoom, Peer, Port, Receipt, RoomHost, RoomSetup } from "./hosting.ts";
import { MemberLink, SEAL } from "./line.ts";
import type { Choice, Denial, FinalPlace, Listing, Message, ToClient, ToRoom } from "./messages.ts";
import { readToRoom } from "./messages.ts";
import { Referee } from "./referee.ts";
import { type Member, Roster } from "./roster.ts";

/** All in milliseconds. */
export const SEAT_HELD = 30_000;
const COUNTDOWN = 3000;
const BETWEEN_PHRASES = 1500;
/** Each member makes the room's news a little slower to go out, so that a full room is not swamped by it. */
const NEWS_DELAY = { each: 25, most: 1000 };

const MOST_MEMBERS = MOST_SEATS + 256;

interface RoomGame {
  readonly opening: Message<"game">;
  readonly referee: Referee;
  readonly players: readonly Member[];
  state: "playing" | "storing" | "ended";
  ending?: Message<"ended">;
  /** The players who have not been told how it ended. */
  readonly owed: Set<Member>;
}

export class Room implements HostedRoom {
  private readonly roster: Roster;
  /** Every connection. One that has not said hello has no member. */
  private readonly lines = new Map<MemberLink, Member | undefined>();
  private readonly removed = new Set<string | undefined>();
  private choice: Choice;
  private own?: { readonly name: string; readonly boards: readonly Board[]; next: number };
  private locked = false;
  private draining = false;
  /** The game being played, or the last. */
  private game?: RoomGame;
  /** The level of Rush that a pair who play together have reached. */
  private level = 1;
  private news = { text: "", at: Number.NEGATIVE_INFINITY, due: false };

  constructor(
    private readonly setup: RoomSetup,
    private readonly host: RoomHost,
  ) {
    this.choice = { ...USUAL_CHOICE, seats: clamp(Math.floor(setup.seats ?? 2), 2, MOST_SEATS) };
    this.roster = new Roster(this.choice.seats);
  }

  get busy(): boolean {
    return this.game !== undefined && this.game.state !== "ended";
  }

  get deserted(): boolean {
    return !this.busy && this.lines.size === 0 && this.roster.members.every(({ kind }) => kind === "bot");
  }

  get listing(): Listing | undefined {
    if (this.setup.kind !== "quick" || this.game?.state !== "playing") return undefined;
    return { room: this.setup.name, players: this.game.players.map(({ name, kind }) => ({ name, kind })) };
  }

  connect(peer: Peer): Port {
    const line = new MemberLink(peer, this.host.now());
    this.lines.set(line, undefined);
    return { receive: (data) => this.receive(line, data), closed: () => this.drop(line) };
  }

  beat(): void {
    const now = this.host.now();
    for (const [line, member] of this.lines) {
      if (line.isDead(now)) this.hangUp(line);
      else if (member) line.keepAlive(now);
    }
    for (const member of this.roster.members) {
      if (member.kind !== "bot" && !member.line && now - member.heardAt > SEAT_HELD) this.dismiss(member);
    }
    if (this.game?.state === "playing") this.play(this.game, now);
    else if (!this.busy && this.draining) this.close();
    else if (!this.roster.hasSeat) this.begin();
    this.announce(now);
  }

  drain(): void {
    this.draining = true;
  }

  close(): void {
    if (this.game?.state === "playing") this.end(this.game, { placings: [], void: "server" });
    for (const line of this.lines.keys()) this.hangUp(line, "closing");
    this.roster.members = [];
  }

  private receive(line: MemberLink, data: unknown): void {
    const message = this.lines.has(line) ? readToRoom(data) : undefined;
    if (!message) return;
    const member = this.lines.get(line);
    if (member) {
      line.heardAt = this.host.now();
      this.obey(member, line, message);
      if (member === this.leader) this.obeyHost(message);
      this.news.due ||= message.type !== "move" && message.type !== "pong";
    } else if (message.type === "hello") this.admit(line, message);
  }

  private get leader(): Member | undefined {
    return this.setup.kind === "friends" ? this.roster.host : undefined;
  }

  private obey(member: Member, line: MemberLink, message: ToRoom): void {
    const now = this.host.now();
    const { game } = this;
    const seat = game?.state === "playing" ? game.players.indexOf(member) : -1;
    switch (message.type) {
      case "pong":
        line.pong(message.at, now);
        break;
      case "move":
        if (seat < 0 || message.game !== game?.opening.game) break;
        game.referee.take(seat, message.number, message.move, tickAt(game, now));
        break;
      case "ready":
        member.ready = message.ready && member.role === "seated" && seat < 0;
        break;
      case "turn":
        if (seat < 0 && this.maySit(member)) this.roster.setTurn(member, message.wanted);
        break;
      case "say":
        // Strangers who watch a quick match have no voice in it.
        if (!this.maySit(member) || now - (member.spokeAt ?? -BETWEEN_PHRASES + now) < BETWEEN_PHRASES) break;
        member.spokeAt = now;
        this.broadcast({ type: "said", member: member.id, phrase: message.phrase });
        break;
      case "rename":
        member.name = line.peer.name ?? (message.name || member.name);
        break;
      case "resign":
        if (seat >= 0) game?.referee.resign(seat);
        break;
      case "leave":
        this.dismiss(member);
    }
  }

  private obeyHost(message: ToRoom): void {
    const { roster } = this;
    const named = "member" in message ? roster.members.find(({ id }) => id === message.member) : undefined;
    if (message.type === "choose" && !this.busy) {
      if (message.choice.contest !== this.choice.contest) this.own = undefined;
      this.choose(message.choice);
    } else if (message.type === "boards" && !this.busy) this.takeBoards(message);
    else if (message.type === "bot") this.seatBots(message.level);
    else if (message.type === "start") this.begin(true);
    else if (message.type === "lock") this.locked = message.locked;
    else if (message.type === "hand-over" && named) roster.host = named;
    else if (message.type === "remove" && named && named !== roster.host) {
      this.removed.add(named.player);
      this.dismiss(named, "removed");
    }
  }

  private choose(choice: Choice): void {
    this.choice = { ...choice, seats: Math.min(choice.seats, mostSeats(choice.contest)) };
    this.roster.resize(this.choice.seats, choice.contest === "duel");
  }

  /** The host's face has already said what is wrong with any board, so one that will not do is only passed over. */
  private takeBoards({ name, boards: texts }: Message<"boards">): void {
    const boards = texts.flatMap((text) => readOwnBoard(text) ?? []);
    this.own = boards.length > 0 ? { name, boards, next: 0 } : undefined;
    this.chooseOwn();
  }

  private chooseOwn(): void {
    if (this.own) this.choose({ ...this.choice, contest: contestOf(this.own.boards[this.own.next]) });
  }

  private seatBots(chosen?: number): void {
    const { roster } = this;
    for (
      let count = 0;
      roster.hasSeat && this.choice.contest === "duel" && (chosen === undefined || count < 1);
      count++
    ) {
      const level = chosen ?? count % (RIVALS.length / 2);
      roster.add({ name: RIVALS[level].name, kind: "bot", level, heardAt: 0 }).role = "seated";
    }
  }

  private maySit({ player }: Member): boolean {
    return this.setup.kind === "friends" || Boolean(player && this.setup.invited?.includes(player));
  }

  private admit(line: MemberLink, { tab, name, watching, has }: Message<"hello">): void {
    const { peer } = line;
    const { roster, game } = this;
    const now = this.host.now();
    const isThem = (other: Member) => other.tab === tab && other.player === peer.player;
    let member = roster.members.find(isThem);
    if (!member) {
      const why = this.denialOf(peer);
      if (why) {
        this.hangUp(line, why);
        return;
      }
      const kind = peer.program ? "program" : "person";
      const twice = this.setup.kind === "quick" && roster.seated.some(({ player }) => player === peer.player);
      member = roster.add({ tab, player: peer.player, name: peer.name ?? (name || "?"), kind, heardAt: now });
      if (!watching && !twice && roster.hasSeat && this.maySit(member)) roster.setTurn(member, true);
      member.ready = this.setup.kind === "quick" && member.role === "seated" && !game;
    }
    if (member.line) this.hangUp(member.line, "replaced");
    member.line = line;
    line.heardAt = now;
    this.lines.set(line, member);
    peer.send({ type: "welcome", you: member.id, invitation: peer.invitation, local: peer.local });
    line.ping(now);
    peer.send(this.state(now));
    this.news.due = true;

    const known = has?.game === game?.opening.game;
    if (has && !known && !this.busy) {
      this.host.wasStored(has.game, (stored) => {
        if (this.lines.has(line))
          peer.send({ type: "ended", game: has.game, placings: [], void: stored ? "missed" : "server" });
      });
    }
    if (!game || (game.ending && !known && !game.owed.has(member))) return;
    this.follow(game, line, game.players.findIndex(isThem), known ? has?.moves : 0);
    if (game.ending) this.tellEnding(game, line);
  }

  private denialOf({ player }: Peer): Denial | undefined {
    if (this.draining) return "closing";
    if (this.removed.has(player)) return "removed";
    if (this.locked) return "locked";
    return this.roster.members.length >= MOST_MEMBERS ? "full" : undefined;
  }

  /** The connection has gone, and its member's place is held. */
  private drop(line: MemberLink): void {
    const member = this.lines.get(line);
    this.lines.delete(line);
    if (member?.line !== line) return;
    member.line = undefined;
    member.heardAt = line.heardAt;
    this.news.due = true;
  }

  private hangUp(line: MemberLink, why?: Denial): void {
    this.drop(line);
    if (why) line.deny(why);
    else line.peer.close();
  }

  /** The member has gone for good, and loses any game that they are in. */
  private dismiss(member: Member, why?: Denial): void {
    const { game } = this;
    if (member.line) this.hangUp(member.line, why);
    if (game?.state === "playing" && game.players.includes(member)) game.referee.resign(game.players.indexOf(member));
    this.roster.remove(member);
    this.news.due = true;
  }

  /** Starts a game if all who are seated are ready, or by the host's wish with those who are. */
  private begin(withoutTheRest = false): void {
    const { seated } = this.roster;
    const players = seated.filter(({ ready, line, kind }) => ready && (line || kind === "bot"));
    const enough = players.length >= (withoutTheRest ? 2 : seated.length) && players.some(({ line }) => line);
    if (!enough || this.busy || this.draining) return;
    const choice = { ...this.choice, seats: players.length };
    const below = (limit: number) => this.host.below(limit);
    const own = this.own?.boards[this.own.next];
    const board = writeBoard(own ? ownBoard(own, choice) : contestBoard(choice, secretWord(below), this.level));
    const opening: Message<"game"> = {
      type: "game",
      game: secretWord(below),
      choice,
      players: players.map(({ id, name, kind }) => ({ member: id, name, kind })),
      board,
      startsAt: Math.round(this.host.now()) + COUNTDOWN,
    };
    // It plays what the clients will read, so that there is nothing to differ.
    const referee = new Referee(choice.contest, readBoard(board), players, below);
    const game: RoomGame = { opening, referee, players, state: "playing", owed: new Set(players) };
    this.game = game;
    this.roster.unready();
    this.news.due = true;
    for (const [line, member] of this.lines) if (member) this.follow(game, line, players.indexOf(member));
  }

  /** Sends a connection the game so far, past the moves that it has. `seat` is -1 for a watcher. */
  private follow({ opening, referee, ending }: RoomGame, line: MemberLink, seat: number, moves = 0): void {
    const own = seat < 0 ? undefined : { seat, heard: referee.heardFrom(seat) };
    const hidden = !own && isRace(opening.choice.contest);
    line.feed = { seat: own?.seat, moves, told: [] };
    line.peer.send({ ...opening, ...own, ...(hidden && { board: undefined }) });
    if (!ending) line.peer.send(referee.newsFor(line.feed));
  }

  private play(game: RoomGame, now: number): void {
    const { referee, players } = game;
    const lag = Math.max(SEAL.least, ...players.map(({ line }) => line?.lag ?? 0));
    referee.seal(tickAt(game, now - lag));
    for (const line of this.lines.keys()) if (line.feed) line.sendSeal(referee.newsFor(line.feed));
    if (referee.unplayed) this.end(game, { placings: [], void: "unplayed" });
    else if (referee.decided) this.store(game);
  }

  private store(game: RoomGame): void {
    const { referee, players, opening } = game;
    const placings = referee.placings();
    const seats = opening.players.map(({ name, kind }, seat) => {
      return { name, kind, player: players[seat].player, ...placings[seat] };
    });
    const replay = referee.replay(placings.findIndex(({ place }) => place === 1));
    const { name: room, kind } = this.setup;
    game.state = "storing";
    this.host.store({ id: opening.game, room, kind, choice: opening.choice, seats, replay }, (receipt) =>
      this.stored(game, placings, receipt),
    );
  }

  private stored(game: RoomGame, placings: FinalPlace[], receipt?: Receipt): void {
    const how = receipt && { placings, pending: receipt.pending, ratings: receipt.ratings && [...receipt.ratings] };
    if (game.ending) {
      game.ending = { ...game.ending, ...how };
      this.broadcast(game.ending);
      return;
    }
    if (how) this.roster.score(game.players, placings);
    if (this.own) this.own.next = (this.own.next + 1) % this.own.boards.length;
    this.chooseOwn();
    if (game.opening.choice.contest === "together") this.level = placings[0].outcome === "won" ? this.level + 1 : 1;
    this.end(game, how ?? { placings: [], void: "server" });
  }

  private end(game: RoomGame, how: Omit<Message<"ended">, "type" | "game">): void {
    game.state = "ended";
    game.ending = { type: "ended", game: game.opening.game, ...how };
    this.announce(this.host.now(), true);
    for (const line of this.lines.keys()) this.tellEnding(game, line);
  }

  private tellEnding(game: RoomGame, line: MemberLink): void {
    if (!line.feed || !game.ending) return;
    line.peer.send(game.referee.newsFor(line.feed, true));
    line.peer.send(game.ending);
    line.feed = undefined;
    game.owed.delete(this.lines.get(line) as Member);
  }

  /** Tells everyone how the room stands, if that has changed. Links change unprompted, so it also looks now and then. */
  private announce(now: number, atOnce = false): void {
    const delay = this.news.due ? Math.min(NEWS_DELAY.most, NEWS_DELAY.each * this.lines.size) : NEWS_DELAY.most;
    if (!atOnce && now - this.news.at < delay) return;
    const state = this.state(now);
    const text = JSON.stringify(state);
    if (text !== this.news.text) this.broadcast(state);
    this.news = { text, at: now, due: false };
  }

  private state(now: number): Message<"room"> {
    const { setup, choice, locked, roster } = this;
    const members = roster.listed(now);
    const unlisted = roster.members.length - members.filter(({ role }) => role !== "left").length;
    const who = { host: this.leader?.id, members, unlisted };
    const own = this.own && { name: this.own.name, count: this.own.boards.length, next: this.own.next };
    const game = this.busy ? this.game?.opening.game : undefined;
    return { type: "room", room: { name: setup.name, kind: setup.kind, locked, choice, own, ...who, game } };
  }

  private broadcast(message: ToClient): void {
    for (const [line, member] of this.lines) if (member) line.peer.send(message);
  }
}

function tickAt({ opening }: RoomGame, time: number): number {
  return Math.floor(((time - opening.startsAt) * TICKS_PER_SECOND) / 1000);
}

/** About a hundred bits, as letters and digits. */
function secretWord(below: (limit: number) => number): string {
  return Array.from({ length: 20 }, () => below(36).toString(36)).join("");
}
