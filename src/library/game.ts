import { checkPlayable } from "../formats/boards/board-text.ts";
import { writeReplay } from "../formats/saves/replay.ts";
import { ALL_RULES, type Command, isLevel, type GameEvent as RulesEvent } from "../game/families.ts";
import type { Match } from "../game/match.ts";
import type { Result as RulesResult } from "../game/rules.ts";
import { type LayingScene, layingIn } from "../game/scene.ts";
import { chargeOf } from "../laying/duel/gauge.ts";
import { roundsWon } from "../laying/duel/state.ts";
import { refusalAt } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import { takesPiece } from "../laying/piece.ts";
import { distanceOf } from "../laying/state.ts";
import { isSquare } from "../pipes/grid.ts";
import type { TurningGame } from "../turning/game.ts";
import { DRY, wetting } from "../turning/water.ts";
import { type AnyBoard, type Board, toLibrary } from "./board.ts";
import { type Water, waterOf } from "./water.ts";

export interface GameResult {
  /** For two players, the first seat's. */
  readonly outcome: "won" | "lost" | "unfinished";
  /** Points in a laying game, moves in a puzzle. */
  readonly score: number;
  /** Two players can draw. Neither has won, so the outcome is then `lost`. */
  readonly drawn?: true;
}

/** Something that the rules made happen: where, if it was on one square, and to whom, if there are two players. */
interface GameEvent {
  readonly type: RulesEvent["type"];
  readonly square?: number;
  readonly seat?: number;
}

/** One board being played. It hides the rules' own state, which is free to change between releases. */
export interface Game<Played extends AnyBoard = Board> extends GameResult {
  /** The board as it now lies. */
  readonly board: Played;
  /** Ticks since the start. */
  readonly tick: number;
  /** The level's number, which rises in a Rush run. */
  readonly level: number;
  /** The masks of the pieces to lay, the next one first. Empty in a puzzle. */
  readonly queue: readonly number[];
  /** One queue, or two in Expert, of which `queue` is the first. Empty in a puzzle. */
  readonly queues: readonly (readonly number[])[];
  /** How many pipes are full. Zero in a puzzle. */
  readonly distance: number;
  /** The mask of each square's wet sides. */
  readonly wet: readonly number[];
  /** Where the water is, and when it will arrive. Undefined in a puzzle. */
  readonly water: Water | undefined;
  /** In a duel, the rocks on their way to this board, each with the ticks until it lands. */
  readonly rocks: readonly { readonly square: number; readonly lands: number }[];
  readonly roundsWon: number;
  /** In a duel, the charges in this seat's gauge, which `fire` spends. */
  readonly charge: number;
  /** With two players, the same game from the other seat. */
  readonly other: Game | undefined;
  /** Whether a piece laid on a square now would be taken. */
  canLay(square: number): boolean;
  /** Does what a player would. A command that makes no sense now changes nothing. */
  apply(command: Command): GameEvent[];
  /** Lets time pass, in whole ticks. */
  advance(ticks: number): GameEvent[];
  /** A copy that goes its own way. One that a player makes is dealt other pieces after its queue. */
  clone(): this;
  /** The game so far, as the text of a replay file. */
  replay(): string;
}

interface Seated {
  readonly match: Match;
  readonly seat: number;
}

/** @internal */
export const SEATED = new WeakMap<Game<AnyBoard>, Seated>();

/** @internal */
export function seatedAt(game: Game<AnyBoard>): Seated {
  const seated = SEATED.get(game);
  if (!seated) throw new TypeError("Expected a game, as startGame gives.");
  return seated;
}

/** @internal */
export function resultOf({ outcome, score }: Omit<RulesResult, "ticks">): GameResult {
  return outcome === "drawn" ? { outcome: "lost", score, drawn: true } : { outcome, score };
}

const FORMS = new Map(ALL_RULES.flatMap(({ commands }) => Object.entries(commands)));

/** A copy with nothing extra, which the caller can no longer change. What is no command at all is a TypeError. @internal */
export function checkedCommand(command: Command): Command {
  if (typeof command !== "object" || command === null || !("type" in command)) {
    throw new TypeError('A command is an object with a type, such as { type: "lay", square: 12 }.');
  }
  const fields = command as Readonly<Record<string, unknown>>;
  const { type, square, seat } = fields;
  const form = FORMS.get(command.type);
  if (!form) throw new TypeError(`There is no command of the type ${type}.`);
  if (form.onSquare && !Number.isInteger(square))
    throw new TypeError(`A ${type} command needs a square, a whole number: y * width + x.`);
  const copy: Record<string, unknown> = form.onSquare ? { type, square } : { type };
  for (const { field, values, optional } of form.details ?? []) {
    if (optional && fields[field] === undefined) continue;
    if (!values.includes(fields[field]))
      throw new TypeError(`The ${field} of a ${type} command is one of ${values.join(", ")}, not ${fields[field]}.`);
    copy[field] = fields[field];
  }
  if (seat !== undefined && seat !== 0 && seat !== 1) throw new TypeError(`A command's seat is 0 or 1, not ${seat}.`);
  return (seat ? { ...copy, seat } : copy) as Command;
}

function shown(event: RulesEvent): GameEvent {
  const { type, square, seat } = event as GameEvent;
  return { type, ...(square !== undefined && { square }), ...(seat !== undefined && { seat }) };
}

function wetTiles({ board, source }: TurningGame): number[] {
  return Array.from(wetting(board, source).distance, (steps, square) => (steps === DRY ? 0 : board.tiles[square]));
}

/** @internal */
export function gameOf(match: Match, seat = 0, imagined = false): Game {
  checkPlayable(match.start.board);
  let seen: { readonly game: unknown; readonly scene?: LayingScene } | undefined;
  const scene = () => {
    if (!isLevel(match.start.board)) return undefined;
    if (seen?.game !== match.game) seen = { game: match.game, scene: layingIn(match.view(seat)) };
    return seen.scene;
  };
  const laying = () => scene()?.game;
  const game: Game = {
    get board() {
      const board = match.rules.board(match.game, seat);
      // A contest's target and fuse are the rules' own, and no part of the board as it was given.
      return toLibrary(
        isLevel(board) ? { ...(match.start.board as Level), pace: board.pace, pieces: board.pieces } : board,
      );
    },
    get tick() {
      return match.game.tick;
    },
    get level() {
      return match.level;
    },
    get queue() {
      return laying()?.queues[0] ?? [];
    },
    get queues() {
      return laying()?.queues ?? [];
    },
    get distance() {
      return distanceOf(laying() ?? { filled: [] });
    },
    get wet() {
      return (laying() ?? layingIn(match.view(seat))?.game)?.wet ?? wetTiles(match.game as TurningGame);
    },
    get water() {
      const level = laying();
      return level && waterOf(level);
    },
    get rocks() {
      const incoming = scene()?.duel?.duellists[seat].incoming ?? [];
      return incoming.map(({ square, landsAt }) => ({ square, lands: landsAt - match.game.tick }));
    },
    get roundsWon() {
      const duel = scene()?.duel;
      return duel ? roundsWon(duel, seat) : 0;
    },
    get charge() {
      const duel = scene()?.duel;
      return duel ? chargeOf(duel.terms, duel.duellists[seat]) : 0;
    },
    get other() {
      return match.seats > 1 ? gameOf(match, (seat + 1) % match.seats, imagined) : undefined;
    },
    get outcome() {
      return resultOf(match.result(seat)).outcome;
    },
    get drawn() {
      return resultOf(match.result(seat)).drawn;
    },
    get score() {
      return resultOf(match.result(seat)).score;
    },
    canLay(square) {
      const [level, board] = [laying(), match.rules.board(match.game, seat)];
      if (board.mode === "route")
        return !match.over && isSquare(board.grid, square) && takesPiece(board.pieces[square]);
      return level !== undefined && !refusalAt(level, square);
    },
    apply: (command) => match.apply({ ...(seat > 0 && { seat }), ...checkedCommand(command) }).map(shown),
    advance(ticks) {
      if (Number.isSafeInteger(ticks) && ticks >= 0) return match.advance(ticks).map(shown);
      throw new RangeError(`Time passes in whole ticks from 0 up, not ${ticks}.`);
    },
    clone: () => gameOf(match.clone(), seat, imagined),
    replay() {
      if (imagined) throw new TypeError("A player's copy of its game is dealt other pieces, so it has no replay.");
      return writeReplay(match.replay());
    },
  };
  // `other` goes round in a circle, which JSON.stringify and copying must not follow.
  Object.defineProperty(game, "other", { enumerable: false });
  SEATED.set(game, { match, seat });
  return game;
}
