import type { Request } from "../../catalog/request.ts";
import { rungOf } from "../../catalog/rivals.ts";
import { findCode } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import type { Attempt } from "../../formats/saves/challenge.ts";
import { type Board, isLevel, rulesOf } from "../../game/families.ts";
import { Ghost, type GhostView } from "../../game/ghost.ts";
import type { Match } from "../../game/match.ts";
import type { Start } from "../../game/replay.ts";
import type { Result } from "../../game/rules.ts";
import { layingIn, type Scene } from "../../game/scene.ts";
import { isContest } from "../../laying/level.ts";
import { ghostFigure, type MEASURES, racerOf } from "../../messages/challenge.ts";
import { compare, standing } from "../../profile/tables.ts";
import type { Status } from "./status.ts";

/** As many figures as fit over the board on a phone. */
const MOST_STATS = 5;

/** A game played against the ghost of another. */
export class Race {
  readonly ghost: Ghost;

  constructor(readonly attempt: Attempt) {
    this.ghost = new Ghost(attempt.replay);
  }

  /** The board and deal that the ghost had in a round, without its Untimed. Undefined past the ghost's last. */
  startOf(round: number): Start | undefined {
    const played = this.attempt.replay.rounds.at(round);
    return played && { board: played.board, deal: played.deal };
  }

  /** A scene with the ghost's line over it. */
  overScene(scene: Scene, match: Match): Scene {
    const laying = layingIn(scene);
    return laying ? { ...laying, line: this.viewFrom(match).line } : scene;
  }

  /** A status with the ghost's figure beside the player's. */
  overStatus(status: Status, match: Match): Status {
    const stat = {
      label: racerOf(this.attempt).leading,
      value: ghostFigure(this.viewFrom(match), this.ghost.result),
      ghost: true,
    };
    // A game for two shows its scoreboard in place of the figures.
    if (status.scoreboard) return { ...status, prompt: `${stat.label}: ${stat.value}. ${status.prompt}` };
    return { ...status, stats: [...status.stats.slice(0, MOST_STATS - 1), stat] };
  }

  private viewFrom({ roundIndex, game }: Match): GhostView {
    return this.ghost.at(roundIndex, game.tick);
  }
}

/** A list of games is built again after every press, and playing all its ghosts through is too slow for that. */
const races = new WeakMap<Request, Race | undefined>();

/** The race that a game was begun as, if any. */
export function raceOf(request: Request): Race | undefined {
  if (request.challenge !== undefined && !races.has(request)) races.set(request, readRace(request.challenge));
  return races.get(request);
}

/** If a ghost cannot be read, its game is still worth going on with. */
function readRace(code: string): Race | undefined {
  try {
    const shared = findCode(code);
    return shared && "challenge" in shared ? new Race(shared.challenge.attempt) : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** What decides a race on a board. A game between two people has nothing: its result is not either one's to pass on. */
export function measureOf(request: Request, board: Board): keyof typeof MEASURES | undefined {
  if (rulesOf(board.mode).rankedBy === "time") return "time";
  if (isLevel(board) && isContest(board)) return rungOf(request) === undefined ? undefined : "duel";
  if (request.kind === "run") return "run";
  return isLevel(board) && board.drop ? "points" : "level";
}

const OUTCOME_RANKS = { won: 0, drawn: 1, lost: 2, unfinished: 2 };

/** Negative if one result beats the other, and 0 for a dead heat. Every run ends in a leak, so only its score counts. */
export function leadOf(request: Request, one: Result, other: Result): number {
  const rankOf = (result: Result) => [
    request.kind === "run" ? 0 : OUTCOME_RANKS[result.outcome],
    ...standing(request.mode, result),
  ];
  return compare(rankOf(one), rankOf(other));
}
