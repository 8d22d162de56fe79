// Measures the Campaign and Rush, sets each level's stars, and rewrites the tables in docs/difficulty.md.
// With level numbers, "rush" or "newcomer", it measures only those and keeps the other rows: npm run tune -- 7 8 rush

import { CAMPAIGN_LENGTH } from "../src/catalog/chapters.ts";
import { measureLevel } from "./tuning/campaign.ts";
import { measureNewcomer, measureRush } from "./tuning/rush.ts";

const LEVELS = Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => index + 1);
const MEASURES = new Map([
  ...LEVELS.map((number) => [`${number}`, () => measureLevel(number)] as const),
  ["rush", measureRush],
  ["newcomer", measureNewcomer],
]);

const asked = process.argv.length > 2 ? process.argv.slice(2) : [...MEASURES.keys()];
const unknown = asked.find((name) => !MEASURES.has(name));
if (unknown) {
  console.error(`There is no level ${unknown}. Choose from 1 to ${CAMPAIGN_LENGTH}, rush or newcomer.`);
  process.exit(2);
}
for (const name of asked) MEASURES.get(name)?.();
