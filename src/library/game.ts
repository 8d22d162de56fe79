import { checkPlayable } from "../formats/boards/boards.ts";
import { writeReplay } from "../formats/saves/replay.ts";
import type { Command } from "../game/families.ts";
import { ALL_RULES, type Board, layingGameOf, type GameEvent as RulesEvent } from "../game/families.ts";
import type { Recording } from "../game/recording.ts";
import { distanceOf } from "../laying/state.ts";

export interface Result {
  /** For two players, the first seat's. Only they can draw. */
  readonly outcome: "won" | "lost" | "drawn" | "unfinished";
  /** Points in Rush and Campaign, moves in Tap and Net. */
  readonly score: number;
}

/** Something that the rules made happen, and where, if it was on one square. */
interface GameEvent {
  readonly type: RulesEvent["type"];
  readonly square?: number;
}

/** One board being played. It hides the rules' own state, which is free to change between releases. */
export interface Game extends Result {
  /** The board as it now lies. */
  readonly board: Board;
  /** Ticks since the start. */
  readonly tick: number;
  /** The masks of the pieces to lay, the next one first. Empty in a puzzle. */
  readonly queue: readonly number[];
  /** One queue, or two in Expert, of which `queue` is the first. Empty in a puzzle. */
  readonly queues: readonly (readonly number[])[];
  /** How many pipes are full. Zero in a puzzle. */
  readonly distance: number;
  /** Does what a player would. A command that makes no sense now changes nothing. */
  apply(command: Command): GameEvent[];
  /** Lets time pass, in whole ticks. */
  advance(ticks: number): GameEvent[];
  /** The game so far, as the text of a replay file. */
  replay(): string;
}

const COMMANDS = new Map(ALL_RULES.flatMap(({ commands }) => Object.entries(commands)));

/** A copy with nothing extra, which the caller can no longer change. */
function checked(command: Command): Command {
  const fields = command as Readonly<Record<string, unknown>>;
  const { type, square, seat } = fields;
  const form = COMMANDS.get(command.type);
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
  return "square" in event ? { type: event.type, square: event.square } : { type: event.type };
}

/** @internal */
export function gameOf(recording: Recording): Game {
  checkPlayable(recording.round.board);
  const laying = () => layingGameOf(recording.game);
  return {
    get board() {
      return recording.rules.board(recording.game);
    },
    get tick() {
      return recording.game.tick;
    },
    get queue() {
      return laying()?.queue ?? [];
    },
    get queues() {
      return laying()?.queues ?? [];
    },
    get distance() {
      const game = laying();
      return game ? distanceOf(game) : 0;
    },
    get outcome() {
      return recording.result.outcome;
    },
    get score() {
      return recording.result.score;
    },
    apply: (command) => recording.apply(checked(command)).map(shown),
    advance(ticks) {
      if (Number.isSafeInteger(ticks) && ticks >= 0) return recording.advance(ticks).map(shown);
      throw new RangeError(`Time passes in whole ticks from 0 up, not ${ticks}.`);
    },
    replay: () => writeReplay(recording.replay()),
  };
}
