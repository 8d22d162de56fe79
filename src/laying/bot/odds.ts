const MOST_WANTED = 64;
const MOST_DEALS = 255;

const tables = new Map<number, Float32Array>();

/** For a piece dealt with some chance, a table for `shortfall`. */
export function oddsOf(chance: number): Float32Array {
  const known = tables.get(chance);
  if (known) return known;
  const odds = new Float32Array((MOST_WANTED + 1) * (MOST_DEALS + 1));
  for (let wanted = 1; wanted <= MOST_WANTED; wanted++) {
    odds[wanted * (MOST_DEALS + 1)] = 1;
    for (let deals = 1; deals <= MOST_DEALS; deals++) {
      odds[wanted * (MOST_DEALS + 1) + deals] =
        chance * shortfall(odds, wanted - 1, deals - 1) + (1 - chance) * shortfall(odds, wanted, deals - 1);
    }
  }
  tables.set(chance, odds);
  return odds;
}

/** The chance that so many deals bring fewer than `wanted` of a piece. */
export function shortfall(odds: Float32Array, wanted: number, deals: number): number {
  return odds[Math.min(wanted, MOST_WANTED) * (MOST_DEALS + 1) + Math.min(deals, MOST_DEALS)];
}
