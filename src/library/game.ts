import { checkPlayable } from "../formats/boards/boards.ts";
import { writeReplay } from "../formats/saves/replay.ts";
import type { Command, GameEvent as RulesEvent } from "../game/families.ts";
import type { Recording } from "../game/recording.ts";
import { refusalAt } from "../laying/game.ts";
import type { Level } from "../laying/level.ts";
import { otherSeat } from "../laying/pair.ts";
import { distanceOf } from "../laying/state.ts";
import type { TurningGame } from "../turning/game.ts";
import { DRY, wetting } from "../turning/water.ts";
import { type Board, toLibrary } from "./board.ts";
import { checkedCommand } from "./command.ts";
import type { Result } from "./result.ts";
import { layingGameAt, resultAt, rocksAt, roundsWonAt } from "./seat.ts";
import { type Water, waterOf } from "./water.ts";

/** Something that the rules made happen: where, if it was on one square, and to whom, if there are two players. */
interface GameEvent {
  readonly type: RulesEvent["type"];
  readonly square?: number;
  readonly seat?: number;
}

/** One board being played. It hides the rules' own state, which is free to change between releases. */
export interface Game extends Result {
  /** The board as it now lies. */
  readonly board: Board;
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
  /** With two players, the same game from the other seat. */
  readonly other: Game | undefined;
  /** Whether a piece laid on a square now would be taken. */
  canLay(square: number): boolean;
  /** Does what a player would. A command that makes no sense now changes nothing. */
  apply(command: Command): GameEvent[];
  /** Lets time pass, in whole ticks. */
  advance(ticks: number): GameEvent[];
  /** The game so far, as the text of a replay file. */
  replay(): string;
}

const RECORDINGS = new WeakMap<Game, Recording>();

/** @internal */
export function recordingOf(game: Game): Recording {
  const recording = RECORDINGS.get(game);
  if (!recording) throw new TypeError("Expected a game, as startGame gives.");
  return recording;
}

function shown(event: RulesEvent): GameEvent {
  const { type, square, seat } = event as GameEvent;
  return { type, ...(square !== undefined && { square }), ...(seat !== undefined && { seat }) };
}

function wetTiles({ board, source }: TurningGame): number[] {
  return Array.from(wetting(board, source).distance, (steps, square) => (steps === DRY ? 0 : board.tiles[square]));
}

/** @internal */
export function gameOf(recording: Recording, seat = 0): Game {
  checkPlayable(recording.round.board);
  const laying = () => layingGameAt(recording.game, seat);
  const game: Game = {
    get board() {
      const { level, pieces } = laying() ?? {};
      if (!level || !pieces) return toLibrary(recording.rules.board(recording.game));
      return toLibrary({ ...(recording.round.board as Level), pace: level.pace, pieces });
    },
    get tick() {
      return recording.game.tick;
    },
    get level() {
      return recording.level;
    },
    get queue() {
      return laying()?.queue ?? [];
    },
    get queues() {
      return laying()?.queues ?? [];
    },
    get distance() {
      return distanceOf(laying() ?? { filled: [] });
    },
    get wet() {
      return laying()?.wet ?? wetTiles(recording.game as TurningGame);
    },
    get water() {
      const level = laying();
      return level && waterOf(level);
    },
    get rocks() {
      return rocksAt(recording.game, seat);
    },
    get roundsWon() {
      return roundsWonAt(recording.game, seat);
    },
    get other() {
      return recording.rules.seats(recording.round.board) > 1 ? gameOf(recording, otherSeat(seat)) : undefined;
    },
    get outcome() {
      return resultAt(recording, seat).outcome;
    },
    get drawn() {
      return resultAt(recording, seat).drawn;
    },
    get score() {
      return resultAt(recording, seat).score;
    },
    canLay(square) {
      const level = laying();
      return level !== undefined && !refusalAt(level, square);
    },
    apply: (command) => recording.apply({ ...(seat > 0 && { seat }), ...checkedCommand(command) }).map(shown),
    advance(ticks) {
      if (Number.isSafeInteger(ticks) && ticks >= 0) return recording.advance(ticks).map(shown);
      throw new RangeError(`Time passes in whole ticks from 0 up, not ${ticks}.`);
    },
    replay: () => writeReplay(recording.replay()),
  };
  // `other` goes round in a circle, which JSON.stringify and copying must not follow.
  Object.defineProperty(game, "other", { enumerable: false });
  RECORDINGS.set(game, recording);
  return game;
}
