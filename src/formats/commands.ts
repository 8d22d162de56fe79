import type { LayingCommand } from "../laying/state.ts";
import { area } from "../pipes/grid.ts";
import type { TurningCommand } from "../turning/game.ts";
import type { Board } from "./boards.ts";
import { expected } from "./error.ts";

export type Command = LayingCommand | TurningCommand;

/** A command, and the tick of its round on which it was given. */
export interface Timed {
  readonly tick: number;
  readonly command: Command;
}

const LAYING: Record<LayingCommand["type"], string> = { lay: "L", release: "R", fast: "F" };
const TURNING: Record<TurningCommand["type"], string> = {
  turn: "T",
  back: "B",
  source: "S",
  lock: "K",
  drag: "D",
  undo: "U",
  redo: "Y",
  restart: "X",
};
const LETTERS = { ...LAYING, ...TURNING };
const TAKE_A_SQUARE = "LTBSKD";

/** A word per command: the ticks since the one before, its letter, and its square if it has one. */
export function writeCommands(commands: readonly Timed[]): string {
  return commands
    .map(({ tick, command }, index) => {
      const wait = tick - (commands[index - 1]?.tick ?? 0);
      return `${wait}${LETTERS[command.type]}${"square" in command ? command.square : ""}`;
    })
    .join(" ");
}

/** Reads the commands of a round that lasted `ticks`. */
export function readCommands(words: readonly string[], board: Board, ticks: number): Timed[] {
  const types = new Map(Object.entries("tiles" in board ? TURNING : LAYING).map(([type, letter]) => [letter, type]));
  const squares = area(board.grid);
  let tick = 0;
  return words.map((word, index) => {
    const refuse = (wanted: string) => expected(`command ${index + 1} to be ${wanted}`, word);
    const [, wait, letter, square] = /^(\d+)([A-Z])(\d*)$/.exec(word) ?? [];
    const type = types.get(letter);
    if (!type || TAKE_A_SQUARE.includes(letter) !== (square !== "")) throw refuse(`a ${board.mode} command`);
    if (Number(square) >= squares) throw refuse(`on a square from 0 to ${squares - 1}`);
    tick += Number(wait);
    if (tick > ticks) throw refuse(`within the round's ${ticks} ticks`);
    return { tick, command: (square ? { type, square: Number(square) } : { type }) as Command };
  });
}
