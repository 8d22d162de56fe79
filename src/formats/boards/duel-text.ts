import { CLASSIC_TERMS, type ClassicTerms, MOST_SEATS, type Terms, USUAL_TERMS } from "../../laying/duel/terms.ts";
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

type Notations<Numbers> = { readonly [Field in keyof Numbers]: Notation<Numbers[Field]> };

const EVERY_DUEL = {
  roundsToWin: whole("rounds-to-win", 1, 5),
  quickenEvery: seconds("quicken-every", 1, 600),
  quickenBy: whole("quicken-by", 0, 100),
  // An attack is always shown for at least two seconds.
  warning: seconds("warning", 2, 60),
  slower: perSeat("slower", 1000),
};

const TODAY: Notations<Omit<Terms, "classic">> = {
  seats: whole("seats", 2, MOST_SEATS),
  ...EVERY_DUEL,
  trail: whole("trail", 4, 1000),
  rust: whole("rust", 5, 1000),
  shove: seconds("shove", 0, 10),
  chargeCost: whole("charge-cost", 1, 100),
  fullGauge: whole("full-gauge", 1, 8),
  shields: perSeat("shields", 100),
};

/** A board that names any of these plays by the classic rules. Every duel that release 1.0 stored names them all. */
const CLASSIC: Notations<ClassicTerms> = {
  joinsPerRock: whole("joins-per-rock", 1, 100),
  crossRocks: whole("cross-rocks", 0, 10),
  mostRocks: perSeat("most-rocks", 10),
};

const keysOf = (notations: Record<string, { key: string }>) => Object.values(notations).map(({ key }) => key);

export const DUEL_KEYS = [...keysOf(TODAY), ...keysOf(CLASSIC)];

function fieldsOf<Numbers>(notations: Notations<Numbers>): (keyof Numbers)[] {
  return Object.keys(notations) as (keyof Numbers)[];
}

/** The numbers that the headers name. */
function named<Numbers>(headers: Headers, notations: Notations<Numbers>): Partial<Numbers> {
  const numbers: Partial<Numbers> = {};
  for (const field of fieldsOf(notations)) {
    const value = headers.take(notations[field].key, notations[field].read);
    if (value !== undefined) numbers[field] = value;
  }
  return numbers;
}

export function readTerms(headers: Headers): Terms {
  const classic = named(headers, CLASSIC);
  if (Object.keys(classic).length === 0) {
    const terms = { ...USUAL_TERMS, ...named(headers, TODAY) };
    return terms.seats > 2 ? { ...terms, roundsToWin: 1 } : terms;
  }
  for (const key of keysOf(TODAY).filter((key) => !keysOf(EVERY_DUEL).includes(key))) {
    headers.take(key, (header) => refuse(header, `left out where there is any of ${keysOf(CLASSIC).join(", ")}`));
  }
  return { ...CLASSIC_TERMS, ...named(headers, EVERY_DUEL), classic: { ...CLASSIC_TERMS.classic, ...classic } };
}

function written<Numbers>(numbers: Numbers, notations: Notations<Numbers>): string {
  return writeHeaders(
    fieldsOf(notations).map((field) => [notations[field].key, notations[field].write(numbers[field])]),
  );
}

/** Every term is written, so that a stored duel never depends on what is usual. */
export function writeTerms({ classic, ...terms }: Terms): string {
  if (!classic) return written(terms, TODAY);
  return written<Pick<Terms, keyof typeof EVERY_DUEL>>(terms, EVERY_DUEL) + written(classic, CLASSIC);
}
