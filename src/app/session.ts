import { boardFor } from "../catalog/request.ts";
import type { Request, SavedGame } from "../formats/saves/save.ts";
import type { Board } from "../game/families.ts";
import { isLevel } from "../game/families.ts";
import { Recording } from "../game/recording.ts";
import { startOf } from "../game/replay.ts";
import { starsFor } from "../laying/level.ts";
import { rushLevel } from "../laying/rush.ts";
import { sizeName } from "../messages/figures.ts";
import { titleOf } from "../messages/titles.ts";
import type { Profile } from "../profile/profile.ts";
import type { Slot } from "../profile/saved-games.ts";
import { Autosave } from "./autosave.ts";
import type { Host } from "./host.ts";
import { LayingMatch } from "./seats/laying-seat.ts";
import { TurningMatch } from "./seats/turning-seat.ts";
import type { Crew } from "./stage.ts";

/** What the table tells the game around it. */
export interface TableNews {
  /** A round is ready to play. */
  opened(): void;
  /** A round is over, and its result is booked. */
  ended(): void;
  notify(text: string): void;
}

/** Keeps the game in hand: makes its board, seats the player and books its result. */
export class Table {
  match?: LayingMatch | TurningMatch;
  /** How far along a board being made is. */
  making?: number;
  /** Whether the game that has just ended beat an earlier best. */
  record = false;
  private keeper?: Autosave;
  private settled = false;

  constructor(
    private readonly host: Host,
    private readonly profile: Profile,
    private readonly crew: Crew,
    private readonly news: TableNews,
  ) {}

  /** Whether the round just ended leads on to another in the same game. */
  get runsOn(): boolean {
    const { match } = this;
    return match?.request.mode === "rush" && !match.request.custom && match.recording.result.outcome === "won";
  }

  get stars(): number | undefined {
    const { match } = this;
    if (!(match instanceof LayingMatch) || match.request.mode !== "campaign") return undefined;
    return match.game.cleared ? starsFor(match.game.level, match.recording.result.score) : 0;
  }

  play(asked: Request): void {
    this.clear();
    this.making = 0;
    this.crew.errands.run(boardFor(asked), {
      progress: (fraction) => {
        this.making = fraction;
      },
      done: ({ board, request }) => {
        this.playBoard(request, board);
        if (!asked.difficulty || asked.difficulty === request.difficulty) return;
        this.news.notify(
          `A ${sizeName(board.grid)} board like this cannot be ${asked.difficulty}, so it is ${request.difficulty}.`,
        );
      },
    });
  }

  playBoard(request: Request, board: Board, deal?: number): void {
    const { seed, level = 1 } = request;
    const start = startOf(this.timed(board), seed, level);
    const recording = new Recording(titleOf(request, board), level, { ...start, deal: deal ?? start.deal });
    this.seat({ id: this.host.unique() }, request, recording);
  }

  resume(slot: Slot, { request, replay }: SavedGame): void {
    this.seat(slot, request, Recording.from(replay));
  }

  nextLevel(): void {
    if (!this.match) return;
    const { request, recording } = this.match;
    const level = recording.level + 1;
    recording.nextRound(startOf(this.timed(rushLevel(request.seed, level)), request.seed, level));
    this.openRound();
  }

  /** Starts over: the same puzzle, or a laying game from its first level. Campaign deals afresh. */
  restart(): void {
    const { match } = this;
    if (!match) return;
    if (match instanceof TurningMatch) {
      match.restart();
      this.news.opened();
      return;
    }
    const { request, recording } = match;
    const [{ board, deal }] = recording.replay().rounds;
    this.keeper?.abandon();
    if (request.custom) this.playBoard(request, board, deal);
    else this.play(request.mode === "campaign" ? { ...request, seed: this.host.unique() } : request);
  }

  /** Puts the game in hand away. */
  clear(): void {
    this.save();
    this.crew.errands.cancelAll();
    this.match = undefined;
    this.keeper = undefined;
    this.making = undefined;
  }

  save(): void {
    this.keeper?.save();
  }

  /** Called whenever the game may have moved on. */
  review(): void {
    const { match, keeper } = this;
    if (!match || !keeper || this.settled) return;
    if (!match.over) {
      keeper.saveSoon();
      return;
    }
    this.settled = true;
    if (match instanceof LayingMatch && match.game.cleared) this.profile.change({ taught: true });
    if (this.runsOn) keeper.save();
    this.record = !this.runsOn && keeper.finish(this.stars);
    this.news.ended();
  }

  private seat(slot: Slot, request: Request, recording: Recording): void {
    this.clear();
    this.match = new (isLevel(recording.round.board) ? LayingMatch : TurningMatch)(request, recording, this.crew);
    this.keeper = new Autosave(this.host, this.profile, this.match, slot);
    this.openRound();
  }

  private openRound(): void {
    this.settled = false;
    this.match?.openRound();
    this.news.opened();
  }

  private timed(board: Board): Board {
    return isLevel(board) && this.profile.settings.untimed ? { ...board, fuse: undefined } : board;
  }
}
