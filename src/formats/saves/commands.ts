import { type Board, type Command, type Mode, rulesOf } from "../../game/families.ts";
import type { Timed } from "../../game/replay.ts";
import type { CommandForm } from "../../game/rules.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { expected } from "../parsing/error.ts";

type Fields = Readonly<Record<string, unknown>>;

/** `<wait><letter><square>[.<details>][:<seat>]`. A zero after the dot or the colon is left out, with its mark. */
const WORD = /^(\d+)([A-Z])(\d*)(?:\.(\d+))?(?::(\d+))?$/;

/** A word per command. The wait is the ticks since the one before, or for the first since the tick `after`. */
export function writeCommands(commands: readonly Timed[], mode: Mode, after = 0): string {
  const forms = rulesOf(mode).commands;
  return commands
    .map(({ tick, command }, index) => `${tick - (commands[index - 1]?.tick ?? after)}${writeCommand(command, forms)}`)
    .join(" ");
}

/** Reads the commands of a round that lasted `ticks`. */
export function readCommands(words: readonly string[], board: Board, ticks: number): Timed[] {
  const rules = rulesOf(board.mode);
  const types = new Map(Object.entries(rules.commands).map(([type, { letter }]) => [letter, type]));
  const squares = meshOf(board.grid).count;
  const seats = rules.seats(board);
  let tick = 0;
  return words.map((word, index) => {
    const refuse = (wanted: string) => expected(`command ${index + 1} to be ${wanted}`, word);
    const [, wait, letter, square, number = 0, seat = 0] = WORD.exec(word) ?? [];
    const type = types.get(letter);
    const form = type && rules.commands[type];
    const details = form && readDetails(Number(number), form);
    if (!details || Boolean(form.onSquare) !== (square !== "")) throw refuse(`a ${board.mode} command`);
    if (Number(square) >= squares) throw refuse(`on a square from 0 to ${squares - 1}`);
    if (Number(seat) >= seats) throw refuse(`for a seat from 0 to ${seats - 1}`);
    tick += Number(wait);
    if (tick > ticks) throw refuse(`within the round's ${ticks} ticks`);
    const where = { ...(square && { square: Number(square) }), ...(Number(seat) > 0 && { seat: Number(seat) }) };
    return { tick, command: { type, ...where, ...details } as Command };
  });
}

function writeCommand(command: Fields & { type: string }, forms: Readonly<Record<string, CommandForm>>): string {
  const form = forms[command.type];
  const number = writeDetails(command, form);
  const square = form.onSquare ? command.square : "";
  return `${form.letter}${square}${number ? `.${number}` : ""}${command.seat ? `:${command.seat}` : ""}`;
}

/** A command's details as the digits of one number, the first detail lowest. */
export function writeDetails(command: Fields, { details = [] }: CommandForm): number {
  return details.reduceRight((higher, { field, values, optional }) => {
    const digit = optional && command[field] === undefined ? 0 : values.indexOf(command[field]);
    if (digit < 0) throw expected(`a command's ${field} to be one of ${values.join(", ")}`, String(command[field]));
    return higher * values.length + digit;
  }, 0);
}

/** Undefined if the number is too big for the form. */
export function readDetails(number: number, { details = [] }: CommandForm): Fields | undefined {
  const fields: Record<string, unknown> = {};
  let rest = number;
  for (const { field, values, optional } of details) {
    const digit = rest % values.length;
    if (digit > 0 || !optional) fields[field] = values[digit];
    rest = Math.floor(rest / values.length);
  }
  return rest === 0 ? fields : undefined;
}
