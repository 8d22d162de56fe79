import { requestFor } from "../catalog/boards.ts";
import { boardFor } from "../catalog/making.ts";
import type { Board } from "../game/families.ts";
import { isLevel } from "../game/families.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import { withQueues } from "../laying/level.ts";
import { rushLevel } from "../laying/rush.ts";
import { againstLevel } from "../laying/versus-levels.ts";
import { clamp } from "../pipes/clamp.ts";
import { finish } from "../pipes/work.ts";
import { duelFor, mostSeats, ownBoard, readOwnBoard, USUAL_CHOICE } from "./contests.ts";
import type { Choice, FinalPlace, Message, RoomState } from "./messages.ts";

/** What a room plays next: the host's choice of contest, on boards that it makes or on the host's own in turn. */
export class Playlist {
  choice: Choice;
  private own?: { readonly name: string; readonly boards: readonly Board[]; next: number };
  /** The level of Rush that a pair who play together have reached. */
  private level = 1;

  constructor(seats = 2) {
    this.choice = { ...USUAL_CHOICE, seats: clamp(Math.floor(seats), 2, MOST_SEATS) };
  }

  get state(): Pick<RoomState, "choice" | "own"> {
    const { choice, own } = this;
    return { choice, own: own && { name: own.name, count: own.boards.length, next: own.next } };
  }

  get hasOwnBoards(): boolean {
    return this.own !== undefined;
  }

  choose(choice: Choice): void {
    if (choice.contest !== this.choice.contest) this.own = undefined;
    this.settle(choice);
  }

  /** The host's face has already said what is wrong with any board, so one that will not do is only passed over. */
  takeBoards({ name, boards: texts }: Message<"boards">): void {
    const boards = texts.flatMap((text) => readOwnBoard(text) ?? []);
    this.own = boards.length > 0 ? { name, boards, next: 0 } : undefined;
    this.settle(this.choice);
  }

  /** The next board, for as many seats as are taken. */
  nextBoard(seats: number, seed: string): Board {
    const { contest, size, difficulty } = this.choice;
    if (this.own) return ownBoard(this.own.boards[this.own.next], { ...this.choice, seats });
    if (contest === "duel") return duelFor({ ...this.choice, seats }, seed);
    if (contest === "against") return againstLevel(seed);
    if (contest === "together") return { ...withQueues(rushLevel(seed, this.level), 1), players: contest };
    return finish(boardFor(requestFor(contest, seed, { size: { width: size, height: size }, difficulty }))).board;
  }

  /** Moves on from a game that has been played to its end. */
  moveOn([first]: readonly FinalPlace[]): void {
    if (this.choice.contest === "together") this.level = first.outcome === "won" ? this.level + 1 : 1;
    if (this.own) this.own.next = (this.own.next + 1) % this.own.boards.length;
    this.settle(this.choice);
  }

  /** A board of the host's own decides the contest, and a contest may have fewer seats than were asked for. */
  private settle(choice: Choice): void {
    const contest = this.own ? contestOn(this.own.boards[this.own.next]) : choice.contest;
    this.choice = { ...choice, contest, seats: Math.min(choice.seats, mostSeats(contest)) };
  }
}

function contestOn(board: Board): Choice["contest"] {
  return isLevel(board) ? "duel" : board.mode;
}
