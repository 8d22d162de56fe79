import { type Terms, USUAL_TERMS } from "../../laying/duel/terms.ts";
import type { Pair } from "../../laying/pair.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import { readTicks, readWhole, refuse, writeTicks } from "../parsing/value.ts";

interface Notation<Value> {
  readonly key: string;
  read(header: Header): Value;
  write(value: Value): string;
}

function whole(key: string, least: number, most: number): Notation<number> {
  return { key, read: (header) => readWhole(header, least, most), write: String };
}

function seconds(key: string, least: number, most: number): Notation<number> {
  return { key, read: (header) => readTicks(header, least, most), write: writeTicks };
}

function perSeat(key: string, most: number): Notation<Pair<number>> {
  return {
    key,
    read(header) {
      const [first, second, extra] = itemsOf(header);
      if (!second || extra) refuse(header, "two numbers, one for each seat");
      return [readWhole(first, 0, most), readWhole(second, 0, most)];
    },
    write: (pair) => pair.join(" "),
  };
}

const NOTATIONS: { readonly [Field in keyof Terms]: Notation<Terms[Field]> } = {
  roundsToWin: whole("rounds-to-win", 1, 5),
  quickenEvery: seconds("quicken-every", 1, 600),
  quickenBy: whole("quicken-by", 0, 100),
  // An attack is always shown for at least two seconds.
  warning: seconds("warning", 2, 60),
  joinsPerRock: whole("joins-per-rock", 1, 100),
  crossRocks: whole("cross-rocks", 0, 10),
  slower: perSeat("slower", 1000),
  mostRocks: perSeat("most-rocks", 10),
};

const FIELDS = Object.keys(NOTATIONS) as (keyof Terms)[];

export const DUEL_KEYS = FIELDS.map((field) => NOTATIONS[field].key);

export function readTerms(headers: Headers): Terms {
  const read = <Field extends keyof Terms>(field: Field) =>
    headers.take(NOTATIONS[field].key, NOTATIONS[field].read) ?? USUAL_TERMS[field];
  return FIELDS.reduce((terms, field) => Object.assign(terms, { [field]: read(field) }), { ...USUAL_TERMS });
}

/** Every term is written, so that a stored duel never depends on what is usual. */
export function writeTerms(terms: Terms): string {
  const write = <Field extends keyof Terms>(field: Field) => NOTATIONS[field].write(terms[field]);
  return writeHeaders(FIELDS.map((field) => [NOTATIONS[field].key, write(field)]));
}
