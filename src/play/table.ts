import type { Board } from "../formats/boards.ts";
import type { Request, SavedGame } from "../formats/save.ts";
import { starsFor } from "../laying/level.ts";
import { rushLevel } from "../laying/rush.ts";
import type { Archive } from "./archive.ts";
import { dealOf, isLaying, isLevel } from "./game.ts";
import type { Host } from "./host.ts";
import { LayingMatch } from "./laying-match.ts";
import { Recording } from "./recording.ts";
import { boardFor, titleOf } from "./request.ts";
import type { Crew } from "./stage.ts";
import { TurningMatch } from "./turning-match.ts";
import { sizeName } from "./words/figures.ts";

/** Milliseconds from a change to its save: soon enough to lose next to nothing, without a write for every move. */
const SAVE_DELAY = 400;

/** Milliseconds to watch the splash or the wave before the result covers it. */
const CURTAIN = 1500;

/** What the table tells the game around it. */
export interface TableNews {
  /** A round is ready to play. */
  opened(): void;
  /** A round's result should be shown. */
  ended(): void;
  notify(text: string): void;
}

/** Keeps the game in hand: makes its board, seats the player, saves it as it goes and books its result. */
export class Table {
  match?: LayingMatch | TurningMatch;
  /** How far along a board being made is. */
  making?: number;
  /** Whether the game that has just ended is a new best. */
  record = false;
  private settled = false;
  private saveDue = false;

  constructor(
    private readonly host: Host,
    private readonly archive: Archive,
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
        if (asked.difficulty && request.difficulty && asked.difficulty !== request.difficulty) {
          this.news.notify(
            `A ${sizeName(board.grid)} board like this cannot be ${asked.difficulty}, so it is ${request.difficulty}.`,
          );
        }
      },
    });
  }

  playBoard(request: Request, board: Board, deal = dealOf(request.seed, request.level ?? 1)): void {
    const recording = new Recording(
      titleOf(request, board),
      request.level ?? 1,
      this.timed(board),
      isLevel(board) ? deal : 0,
    );
    this.seat(this.host.unique(), request, recording);
  }

  resume({ id, request, replay }: SavedGame): void {
    this.seat(id, request, Recording.from(replay));
  }

  nextLevel(): void {
    if (!this.match) return;
    const { request, recording } = this.match;
    const level = recording.level + 1;
    recording.nextRound(this.timed(rushLevel(request.seed, level)), dealOf(request.seed, level));
    this.openRound();
  }

  /** Starts over: the same puzzle, or a laying game from its first level. Campaign deals afresh. */
  restart(): void {
    const { match } = this;
    if (!match) return;
    if (match instanceof TurningMatch && !match.over) {
      match.restart();
      this.news.opened();
      return;
    }
    const { request, recording } = match;
    const [{ board, deal }] = recording.replay().rounds;
    const abandoned = !match.over || this.runsOn;
    if (request.custom) this.playBoard(request, board, deal);
    else this.play(request.mode === "campaign" ? { ...request, seed: this.host.unique() } : request);
    if (abandoned) this.archive.forget(match.id);
  }

  /** Puts the game in hand away. */
  clear(): void {
    this.save();
    this.crew.errands.cancelAll();
    this.match = undefined;
    this.making = undefined;
  }

  /** Called whenever the game may have moved on. */
  review(): void {
    const { match, host } = this;
    if (!match || this.settled) return;
    if (match.over) {
      this.settle(match);
      const { game } = match.recording;
      host.later(() => this.match?.recording.game === game && this.news.ended(), CURTAIN);
    } else if (!this.saveDue && match.recording.begun) {
      this.saveDue = true;
      host.later(() => this.save(), SAVE_DELAY);
    }
  }

  save(): void {
    this.saveDue = false;
    const { match } = this;
    if (match && !this.settled && match.recording.game.tick + Number(match.recording.begun) > 0) {
      this.archive.keep(this.saved(match, false));
    }
  }

  private settle(match: LayingMatch | TurningMatch): void {
    this.settled = true;
    this.record = false;
    if (match instanceof LayingMatch && match.game.cleared && !this.archive.settings.taught) {
      this.archive.change({ taught: true });
    }
    if (this.runsOn) this.archive.keep(this.saved(match, false));
    else this.record = this.archive.finish(this.saved(match, true), this.stars).record;
  }

  private saved({ id, request, recording }: LayingMatch | TurningMatch, finished: boolean): SavedGame {
    return { id, request, finished, playedAt: this.host.now(), replay: recording.replay() };
  }

  private seat(id: string, request: Request, recording: Recording): void {
    this.clear();
    this.match = new (isLaying(recording.game) ? LayingMatch : TurningMatch)(id, request, recording, this.crew);
    this.openRound();
  }

  private openRound(): void {
    const { match } = this;
    if (!match) return;
    if (match instanceof LayingMatch && match.game.level.fuse === undefined) match.recording.assisted = true;
    this.settled = false;
    match.openRound();
    this.news.opened();
  }

  private timed(board: Board): Board {
    return isLevel(board) && this.archive.settings.untimed ? { ...board, fuse: undefined } : board;
  }
}
