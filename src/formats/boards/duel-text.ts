import { CLASSIC_TERMS, type ClassicTerms, MOST_SEATS, type Terms, USUAL_TERMS } from "../../laying/duel/terms.ts";
import type { Headers } from "../parsing/headers.ts";
import { refuse } from "../parsing/value.ts";
import type { Spellings } from "./numbers.ts";
import { asCount, asPair, asSeconds, keysOf, readNumbers, writeNumbers } from "./numbers.ts";

const EVERY_DUEL: Spellings<Pick<Terms, "roundsToWin" | "quickenEvery" | "quickenBy" | "warning" | "slower">> = {
  roundsToWin: asCount(1, 5),
  quickenEvery: asSeconds(1, 600),
  quickenBy: asCount(0, 100),
  // An attack is always shown for at least two seconds.
  warning: asSeconds(2, 60),
  slower: asPair(1000),
};

const TODAY: Spellings<Omit<Terms, "classic">> = {
  seats: asCount(2, MOST_SEATS),
  ...EVERY_DUEL,
  trail: asCount(4, 1000),
  rust: asCount(5, 1000),
  shove: asSeconds(0, 10),
  chargeCost: asCount(1, 100),
  fullGauge: asCount(1, 8),
  shields: asPair(100),
};

/** A board that names any of these plays by the classic rules. Every duel that release 1.0 stored names them all. */
const CLASSIC: Spellings<ClassicTerms> = {
  joinsPerRock: asCount(1, 100),
  crossRocks: asCount(0, 10),
  mostRocks: asPair(10),
};

export const DUEL_KEYS = [...keysOf(TODAY), ...keysOf(CLASSIC)];

export function readTerms(headers: Headers): Terms {
  const classic = readNumbers(headers, CLASSIC);
  if (Object.keys(classic).length === 0) {
    const terms = { ...USUAL_TERMS, ...readNumbers(headers, TODAY) };
    return terms.seats > 2 ? { ...terms, roundsToWin: 1 } : terms;
  }
  for (const key of keysOf(TODAY).filter((key) => !keysOf(EVERY_DUEL).includes(key))) {
    headers.take(key, (header) => refuse(header, `left out where there is any of ${keysOf(CLASSIC).join(", ")}`));
  }
  return { ...CLASSIC_TERMS, ...readNumbers(headers, EVERY_DUEL), classic: { ...CLASSIC_TERMS.classic, ...classic } };
}

/** Every term is written, so that a stored duel never depends on what is usual. */
export function writeTerms({ classic, ...terms }: Terms): string {
  if (!classic) return writeNumbers(terms, TODAY);
  return writeNumbers(terms, EVERY_DUEL) + writeNumbers(classic, CLASSIC);
}
