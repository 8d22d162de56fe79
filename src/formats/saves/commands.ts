import { type Board, type Command, type Mode, rulesOf } from "../../game/families.ts";
import type { Timed } from "../../game/replay.ts";
import { area } from "../../pipes/grid.ts";
import { expected } from "../parsing/error.ts";

/** A word per command: the ticks since the one before, its letter, and its square if it has one. */
export function writeCommands(commands: readonly Timed[], mode: Mode): string {
  const forms = rulesOf(mode).commands;
  return commands
    .map(({ tick, command }, index) => {
      const wait = tick - (commands[index - 1]?.tick ?? 0);
      return `${wait}${forms[command.type].letter}${"square" in command ? command.square : ""}`;
    })
    .join(" ");
}

/** Reads the commands of a round that lasted `ticks`. */
export function readCommands(words: readonly string[], board: Board, ticks: number): Timed[] {
  const forms = rulesOf(board.mode).commands;
  const types = new Map(Object.entries(forms).map(([type, { letter }]) => [letter, type]));
  const squares = area(board.grid);
  let tick = 0;
  return words.map((word, index) => {
    const refuse = (wanted: string) => expected(`command ${index + 1} to be ${wanted}`, word);
    const [, wait, letter, square] = /^(\d+)([A-Z])(\d*)$/.exec(word) ?? [];
    const type = types.get(letter);
    if (!type || Boolean(forms[type].onSquare) !== (square !== "")) throw refuse(`a ${board.mode} command`);
    if (Number(square) >= squares) throw refuse(`on a square from 0 to ${squares - 1}`);
    tick += Number(wait);
    if (tick > ticks) throw refuse(`within the round's ${ticks} ticks`);
    return { tick, command: (square ? { type, square: Number(square) } : { type }) as Command };
  });
}
