import { readBoard, writeBoard } from "../formats/boards/boards.ts";
import type { Board } from "../game/families.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { isRace } from "./contests.ts";
import type { FinishedGame, RoomServer } from "./hosting.ts";
import type { MemberLink } from "./line.ts";
import { SEAL } from "./line.ts";
import type { Choice, FinalPlace, Message } from "./messages.ts";
import { Referee } from "./referee.ts";
import type { Member } from "./roster.ts";
import { botsAmong } from "./roster.ts";

/** In milliseconds. */
const COUNTDOWN = 3000;

export type GameEnding = Omit<Message<"ended">, "type" | "game">;

/** One game in a room, from its countdown to its ending: it keeps the referee to the clock, and each link up to date. */
export class RoomGame {
  readonly opening: Message<"game">;
  readonly referee: Referee;
  state: "playing" | "storing" | "ended" = "playing";
  ending?: Message<"ended">;
  /** The players who have not been told how it ended. */
  readonly owed: Set<Member>;

  constructor(
    readonly players: readonly Member[],
    choice: Choice,
    board: Board,
    private readonly server: RoomServer,
  ) {
    const text = writeBoard(board);
    this.opening = {
      type: "game",
      game: secretWord(server),
      choice,
      players: players.map(({ id, name, kind, level }) => ({ member: id, name, kind, level })),
      board: text,
      startsAt: Math.round(server.now()) + COUNTDOWN,
    };
    // It plays what the clients will read, so that there is nothing to differ.
    this.referee = new Referee(choice.contest, readBoard(text), players, server.below);
    this.owed = new Set(players);
    server.bots.take(botsAmong(players));
  }

  /** Whether a member has a seat in it, and it is still being played. */
  seats(member: Member): boolean {
    return this.state === "playing" && this.players.includes(member);
  }

  take(member: Member, { game, number, move }: Message<"move">): void {
    if (!this.seats(member) || game !== this.opening.game) return;
    this.referee.take(this.players.indexOf(member), number, move, this.tickAt(this.server.now()));
  }

  resign(member: Member): void {
    if (this.seats(member)) this.referee.resign(this.players.indexOf(member));
  }

  /** Sends a member the game so far, past the moves that they have. One who has left it and come back has their old seat. */
  follow(member: Member, line: MemberLink, moves = 0): void {
    const { opening, referee } = this;
    const seat = this.players.findIndex(({ tab, player }) => tab === member.tab && player === member.player);
    const own = seat < 0 ? undefined : { seat, heard: referee.heardFrom(seat) };
    const hidden = !own && isRace(opening.choice.contest);
    line.feed = { seat: own?.seat, moves, told: [] };
    line.peer.send({ ...opening, ...own, ...(hidden && { board: undefined }) });
    if (this.ending) this.tellEnding(member, line);
    else line.peer.send(referee.newsFor(line.feed));
  }

  /** Seals the ticks that the slowest player's moves have had time for, and tells those who follow. */
  seal(now: number, lines: Iterable<MemberLink>): void {
    const lag = Math.max(SEAL.least, ...this.players.map(({ line }) => line?.lag ?? 0));
    this.referee.seal(this.tickAt(now - lag));
    for (const line of lines) if (line.feed) line.sendSeal(this.referee.newsFor(line.feed));
  }

  /** Stops play once it is decided, and gives what there is to store. */
  finish(placings: readonly FinalPlace[]): Omit<FinishedGame, "kind"> {
    const { opening, players, referee } = this;
    const seats = opening.players.map(({ kind }, seat) => ({ kind, player: players[seat].player, ...placings[seat] }));
    const replay = referee.replay(placings.findIndex(({ place }) => place === 1));
    this.stop("storing");
    return { id: opening.game, choice: opening.choice, seats, replay };
  }

  end(how: GameEnding): Message<"ended"> {
    this.stop("ended");
    this.ending = { type: "ended", game: this.opening.game, ...how };
    return this.ending;
  }

  tellEnding(member: Member, line: MemberLink): void {
    if (!line.feed || !this.ending) return;
    line.peer.send(this.referee.newsFor(line.feed, true));
    line.peer.send(this.ending);
    line.feed = undefined;
    this.owed.delete(member);
  }

  private stop(state: "storing" | "ended"): void {
    if (this.state === "playing") this.server.bots.giveBack(botsAmong(this.players));
    this.state = state;
  }

  private tickAt(time: number): number {
    return Math.floor(((time - this.opening.startsAt) * TICKS_PER_SECOND) / 1000);
  }
}

/** About a hundred bits, as letters and digits. */
export function secretWord({ below }: RoomServer): string {
  return Array.from({ length: 20 }, () => below(36).toString(36)).join("");
}
