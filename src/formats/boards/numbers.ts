// A table of a level's numbers, such as its scoring or a duel's terms, as headers. `roundsToWin` is `rounds-to-win`.
import type { Pair } from "../../laying/pair.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { readTicks, readWhole, refuse, writeTicks } from "../parsing/value.ts";

interface Spelling<Value> {
  read(header: Header): Value;
  write(value: Value): string;
}

/** How each of some numbers is read and written. */
export type Spellings<Numbers> = { readonly [Field in keyof Numbers]-?: Spelling<NonNullable<Numbers[Field]>> };

export function asCount(least: number, most: number): Spelling<number> {
  return { read: (header) => readWhole(header, least, most), write: String };
}

/** Ticks, which like every time in board text are written as seconds. */
export function asSeconds(least: number, most: number): Spelling<number> {
  return { read: (header) => readTicks(header, least, most), write: writeTicks };
}

export function asPair(most: number): Spelling<Pair<number>> {
  return {
    read(header) {
      const [first, second, extra] = itemsOf(header);
      if (!second || extra) refuse(header, "two numbers, one for each seat");
      return [readWhole(first, 0, most), readWhole(second, 0, most)];
    },
    write: (pair) => pair.join(" "),
  };
}

function keyOf(field: string): string {
  return field.replace(/[A-Z]/g, "-$&").toLowerCase();
}

export function keysOf(spellings: object): string[] {
  return Object.keys(spellings).map(keyOf);
}

/** The numbers that the headers name. */
export function readNumbers<Numbers>(headers: Headers, spellings: Spellings<Numbers>): Partial<Numbers> {
  const numbers: Partial<Numbers> = {};
  for (const field in spellings) {
    const value = headers.take(keyOf(field), spellings[field].read);
    if (value !== undefined) numbers[field] = value;
  }
  return numbers;
}

/** In the table's order, leaving out any that is missing. */
export function writeNumbers<Numbers>(numbers: Partial<Numbers>, spellings: Spellings<Numbers>): string {
  let text = "";
  for (const field in spellings) {
    const value = numbers[field];
    if (value !== undefined && value !== null) text += writeHeaders([[keyOf(field), spellings[field].write(value)]]);
  }
  return text;
}
