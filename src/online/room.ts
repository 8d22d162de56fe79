// A room, knowing no transport and no clock but its server's: who comes and goes, and one game after another.

import { MOST_SEATS } from "../laying/duel/terms.ts";
import type { Peer, Port, Receipt, RoomServer, RoomSetup } from "./hosting.ts";
import { MemberLink } from "./line.ts";
import type { Denial, FinalPlace, Listing, Message, ToClient, ToRoom } from "./messages.ts";
import { readToRoom } from "./messages.ts";
import { Playlist } from "./playlist.ts";
import type { GameEnding } from "./room-game.ts";
import { RoomGame, secretWord } from "./room-game.ts";
import { botsAmong, type Member, Roster } from "./roster.ts";

/** All in milliseconds. */
export const SEAT_HELD = 30_000;
const BETWEEN_PHRASES = 1500;
/** Each member makes the room's news a little slower to go out, so that a full room is not swamped by it. */
const NEWS_DELAY = { each: 25, most: 1000 };

const MOST_MEMBERS = MOST_SEATS + 256;

export class Room {
  private readonly roster: Roster;
  /** Every connection. One that has not said hello has no member. */
  private readonly lines = new Map<MemberLink, Member | undefined>();
  private readonly removed = new Set<string | undefined>();
  private readonly playlist: Playlist;
  private locked = false;
  private draining = false;
  /** The game being played, or the last. */
  private game?: RoomGame;
  private news = { text: "", at: Number.NEGATIVE_INFINITY, due: false };

  constructor(
    private readonly setup: RoomSetup,
    private readonly server: RoomServer,
  ) {
    this.playlist = new Playlist(setup.seats);
    this.roster = new Roster(this.playlist.choice.seats);
  }

  /** Whether a game is being played or stored. */
  get busy(): boolean {
    return this.game !== undefined && this.game.state !== "ended";
  }

  /** Whether nobody is here, no seat is held and it is not busy, so that it can be thrown away. */
  get deserted(): boolean {
    return !this.busy && this.lines.size === 0 && this.roster.members.every(({ kind }) => kind === "bot");
  }

  /** Only while a quick match is being played. */
  get listing(): Listing | undefined {
    if (this.setup.kind !== "quick" || this.game?.state !== "playing") return undefined;
    return { room: this.setup.name, players: this.game.players.map(({ name, kind }) => ({ name, kind })) };
  }

  connect(peer: Peer): Port {
    const line = new MemberLink(peer, this.server.now());
    this.lines.set(line, undefined);
    return { receive: (data) => this.receive(line, data), closed: () => this.drop(line) };
  }

  beat(): void {
    const now = this.server.now();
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

  /** Starts no more games, and sends everyone away once the one in play is stored. */
  drain(): void {
    this.draining = true;
  }

  /** Sends everyone away now. A game in play is void. */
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
      line.heardAt = this.server.now();
      this.obey(member, line, message);
      if (member === this.host) this.obeyHost(message);
      this.news.due ||= message.type !== "move" && message.type !== "pong";
    } else if (message.type === "hello") this.admit(line, message);
  }

  private get host(): Member | undefined {
    return this.setup.kind === "friends" ? this.roster.host : undefined;
  }

  private obey(member: Member, line: MemberLink, message: ToRoom): void {
    const now = this.server.now();
    const { game } = this;
    const playing = game?.seats(member);
    switch (message.type) {
      case "pong":
        line.pong(message.at, now);
        break;
      case "move":
        game?.take(member, message);
        break;
      case "ready":
        member.ready = message.ready && member.role === "seated" && !playing;
        break;
      case "turn":
        if (!playing && this.maySit(member)) this.roster.setTurn(member, message.wanted);
        break;
      case "say":
        // Strangers who watch a quick match have no voice in it.
        if (!this.maySit(member) || now < (member.quietUntil ?? now)) break;
        member.quietUntil = now + BETWEEN_PHRASES;
        this.broadcast({ type: "said", member: member.id, phrase: message.phrase });
        break;
      case "rename":
        member.name = line.peer.name ?? (message.name || member.name);
        break;
      case "resign":
        game?.resign(member);
        break;
      case "leave":
        this.dismiss(member);
    }
  }

  private obeyHost(message: ToRoom): void {
    const { roster } = this;
    const named = "member" in message ? roster.members.find(({ id }) => id === message.member) : undefined;
    if (message.type === "choose" && !this.busy) {
      this.playlist.choose(message.choice);
      this.reseat();
    } else if (message.type === "boards" && !this.busy) {
      this.playlist.takeBoards(message);
      if (this.playlist.hasOwnBoards) this.reseat();
    } else if (message.type === "bot" && this.playlist.choice.contest === "duel") roster.seatBots(message.level);
    else if (message.type === "start") this.begin(true);
    else if (message.type === "lock") this.locked = message.locked;
    else if (message.type === "hand-over" && named) roster.host = named;
    else if (message.type === "remove" && named && named !== roster.host) {
      this.removed.add(named.player);
      this.dismiss(named, "removed");
    }
  }

  private reseat(): void {
    const { seats, contest } = this.playlist.choice;
    this.roster.resize(seats, contest === "duel");
  }

  private maySit({ player }: Member): boolean {
    return this.setup.kind === "friends" || Boolean(player && this.setup.invited?.includes(player));
  }

  private admit(line: MemberLink, hello: Message<"hello">): void {
    const { peer } = line;
    const now = this.server.now();
    const known = this.returning(peer, hello);
    const why = known ? undefined : this.denialOf(peer);
    if (why) {
      this.hangUp(line, why);
      return;
    }
    const member = known ?? this.enrol(peer, hello);
    if (member.line) this.hangUp(member.line, "replaced");
    member.tab = hello.tab;
    member.line = line;
    line.heardAt = now;
    this.lines.set(line, member);
    peer.send({ type: "welcome", you: member.id, invitation: peer.invitation, local: peer.local });
    line.ping(now);
    peer.send(this.state(now));
    this.news.due = true;
    this.catchUp(member, line, hello);
  }

  /** A tab or a terminal that was closed cannot come back, so a person's next one takes the seat that is held. */
  private returning({ player, program }: Peer, hello: Message<"hello">): Member | undefined {
    const own = this.roster.members.filter((member) => member.player === player);
    const held = ({ role, kind, line }: Member) =>
      role === "seated" && kind === "person" && (!line || line.quality(this.server.now()) === "away");
    const mayTakeOver = player !== undefined && !program && !hello.watching;
    return own.find(({ tab }) => tab === hello.tab) ?? (mayTakeOver ? own.find(held) : undefined);
  }

  private enrol(peer: Peer, { tab, name, watching }: Message<"hello">): Member {
    const { roster } = this;
    const { player } = peer;
    const isQuick = this.setup.kind === "quick";
    const twice = isQuick && roster.seated.some((other) => other.player === player);
    const kind = peer.program ? "program" : "person";
    const member = roster.add({ tab, player, name: peer.name ?? (name || "?"), kind, heardAt: this.server.now() });
    if (!watching && !twice && roster.hasSeat && this.maySit(member)) roster.setTurn(member, true);
    member.ready = isQuick && member.role === "seated" && !this.game;
    return member;
  }

  /** Tells someone who has just connected of the room's game, and of how any other that they were in has ended. */
  private catchUp(member: Member, line: MemberLink, { has }: Message<"hello">): void {
    const { game } = this;
    const hasThis = has?.game === game?.opening.game;
    if (has && !hasThis && !this.busy) {
      this.server.wasStored(has.game, (stored) => {
        if (!this.lines.has(line)) return;
        line.peer.send({ type: "ended", game: has.game, placings: [], void: stored ? "missed" : "server" });
      });
    }
    if (game && (!game.ending || hasThis || game.owed.has(member))) game.follow(member, line, hasThis ? has?.moves : 0);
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
    if (member.line) this.hangUp(member.line, why);
    this.game?.resign(member);
    this.roster.remove(member);
    this.news.due = true;
  }

  /** Starts a game if all who are seated are ready, or by the host's wish with those who are. */
  private begin(withoutTheRest = false): void {
    const { server, playlist } = this;
    const { seated } = this.roster;
    const players = seated.filter(({ ready, line, kind }) => ready && (line || kind === "bot"));
    const enough = players.length >= (withoutTheRest ? 2 : seated.length) && players.some(({ line }) => line);
    if (!enough || this.busy || this.draining || !server.bots.has(botsAmong(players))) return;
    const choice = { ...playlist.choice, seats: players.length };
    const game = new RoomGame(players, choice, playlist.nextBoard(choice.seats, secretWord(server)), server);
    this.game = game;
    this.roster.unready();
    this.news.due = true;
    for (const [line, member] of this.lines) if (member) game.follow(member, line);
  }

  private play(game: RoomGame, now: number): void {
    game.seal(now, this.lines.keys());
    if (game.referee.unplayed) this.end(game, { placings: [], void: "unplayed" });
    else if (game.referee.decided) {
      const placings = game.referee.placings();
      const finished = { ...game.finish(placings), kind: this.setup.kind };
      this.server.store(finished, (receipt) => this.stored(game, placings, receipt));
    }
  }

  private stored(game: RoomGame, placings: FinalPlace[], receipt?: Receipt): void {
    const how: GameEnding = receipt ? { placings, ...receipt } : { placings: [], void: "server" };
    if (game.ending) {
      // It was pending, and is now in the database.
      this.broadcast(game.end(how));
      return;
    }
    if (receipt) this.roster.score(game.players, placings);
    this.playlist.moveOn(placings);
    if (this.playlist.hasOwnBoards) this.reseat();
    this.end(game, how);
  }

  private end(game: RoomGame, how: GameEnding): void {
    game.end(how);
    this.announce(this.server.now(), true);
    for (const [line, member] of this.lines) if (member) game.tellEnding(member, line);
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
    const { locked, roster, playlist } = this;
    const { name, kind } = this.setup;
    const members = roster.listed(now);
    const unlisted = roster.members.length - members.filter(({ role }) => role !== "left").length;
    const who = { host: this.host?.id, members, unlisted };
    const game = this.busy ? this.game?.opening.game : undefined;
    const botsBusy = this.busy || this.server.bots.has(botsAmong(roster.seated)) ? undefined : true;
    return { type: "room", room: { name, kind, locked, ...playlist.state, ...who, game, botsBusy } };
  }

  private broadcast(message: ToClient): void {
    for (const [line, member] of this.lines) if (member) line.peer.send(message);
  }
}
