import { squareAt } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import type { NetBoard } from "../../turning/board.ts";
import { applyTurning, startTurning } from "../../turning/game.ts";
import { isSolved } from "../../turning/water.ts";
import { expected, FormatError, quote } from "../parsing/error.ts";
import { type Lines, nextWord, partOfSpan, type Span } from "../parsing/lines.ts";
import { readWhole } from "../parsing/value.ts";
import { readId } from "./id.ts";

interface Step {
  readonly type: "turn" | "back" | "lock" | "source";
  readonly square: number;
}

/** A game saved by Simon Tatham's Net: how it began, and the commands that bring it to where it was left. */
export interface TathamGame {
  readonly board: NetBoard;
  readonly commands: readonly Step[];
  /** His Solve was used. */
  readonly assisted: boolean;
}

/** `KEY     :LENGTH:VALUE`. No value of Net's has a line break, so the length is not needed. */
const FIELD = /^([a-z]+)\s*:\d+:/i;

/** Anticlockwise, clockwise, a half turn and a lock. */
const LETTERS = { a: ["back"], c: ["turn"], f: ["turn", "turn"], l: ["lock"] } as const;

const MOST_COMMANDS = 100_000;

export function isTathamSave(line: string): boolean {
  return /^SAVEFILE\s*:41:/i.test(line);
}

/** Reads the rest of a section. Moves that had been undone, or that came before a restart, are left out. */
export function readTathamSave(lines: Lines, start: Span): TathamGame {
  const fields = new Map<string, Span>();
  const moves: (Span & { key: string })[] = [];
  for (const line of lines) {
    const [opening, name] = FIELD.exec(line.text) ?? [];
    if (!opening) throw expected('a line of the form "KEY     :LENGTH:VALUE"', line.text, line);
    const [key, value] = [name.toUpperCase(), partOfSpan(line, opening.length)];
    if (/^(MOVE|SOLVE|RESTART)$/.test(key)) moves.push({ ...value, key });
    else fields.set(key, value);
  }
  const field = (key: string) => {
    const value = fields.get(key);
    if (!value) throw new FormatError(`this saved game is cut short: it has no ${key} line.`, start);
    return value;
  };

  const game = field("GAME");
  if (!/^net$/i.test(game.text)) {
    throw new FormatError(`this is a game of Simon Tatham's ${quote(game.text)}, and only his Net opens here.`, game);
  }
  const [settings, tiles, position] = [`${field("PARAMS").text}:`, field("DESC"), field("STATEPOS")];
  const board = readId({ ...tiles, text: settings + tiles.text, column: tiles.column - settings.length });
  const count = readWhole({ name: "STATEPOS", text: position.text, place: position }, 1, MOST_COMMANDS) - 1;
  if (moves.length < count) {
    throw new FormatError(`this saved game is cut short: it has ${moves.length} of its ${count} moves.`, position);
  }
  const made = moves.slice(0, count);
  const commands = made
    .slice(made.findLastIndex(({ key }) => key === "RESTART") + 1)
    .flatMap((move) => stepsOf(move, board));
  if (commands.length > MOST_COMMANDS) throw new FormatError(`the limit is ${MOST_COMMANDS} moves.`, position);
  const [, x, y] = (/C(\d+),(\d+)/i.exec(fields.get("UI")?.text ?? "") ?? []).map(Number);
  if (x < board.grid.width && y < board.grid.height)
    commands.push({ type: "source", square: squareAt(board.grid, x, y) });
  return { board, commands, assisted: made.some(({ key }) => key === "SOLVE") };
}

/** A move is a list such as `A3,2;L3,3`. A jumble starts with `J` and a solution with `S`. */
function stepsOf(move: Span, { grid }: NetBoard): Step[] {
  const steps: Step[] = [];
  const part = /[^;]+/g;
  for (let word = nextWord(move, part); word; word = nextWord(move, part, word)) {
    if (/^[JS]$/i.test(word.text)) continue;
    const [, letter, x, y] = /^([ACFL])(\d+),(\d+)$/i.exec(word.text) ?? [];
    if (!(Number(x) < grid.width && Number(y) < grid.height)) throw expected("a move on the board", word.text, word);
    const square = squareAt(grid, Number(x), Number(y));
    for (const type of LETTERS[letter.toLowerCase() as keyof typeof LETTERS]) steps.push({ type, square });
  }
  return steps;
}

/** The board as it lay when it was saved. */
export function boardAsLeft({ board, commands }: TathamGame): NetBoard {
  const mesh = meshOf(board.grid);
  const tiles = board.tiles.slice();
  for (const step of commands) {
    if (step.type !== "turn" && step.type !== "back") continue;
    tiles[step.square] = mesh.turn(step.square, tiles[step.square], step.type === "turn" ? 1 : -1);
  }
  return { ...board, tiles };
}

/**
 * His Net plays on after it is solved, and ours ends there. So a game that has passed through its solution starts from
 * the board as it was left, with its locks.
 */
export function playableHere(game: TathamGame): TathamGame {
  const board = boardAsLeft(game);
  const played = game.commands.reduce((now, step) => applyTurning(now, step).game, startTurning(game.board));
  if (!played.solved || isSolved(board)) return game;
  return { ...game, board, commands: game.commands.filter(({ type }) => type === "lock" || type === "source") };
}
