// Measures the Campaign and Rush with the bot, sets each level's stars, and rewrites the table in docs/difficulty.md.
// With level numbers, or "rush", it measures only those and keeps the other rows: npm run tune -- 7 8 rush

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { median } from "../bench/report.ts";
import { CAMPAIGN_LENGTH, campaignLevel } from "../src/catalog/campaign.ts";
import { nthSeed } from "../src/catalog/request.ts";
import { botClears, playBot } from "../src/game/bot-play.ts";
import type { Level } from "../src/laying/level.ts";
import { rushLevel } from "../src/laying/rush.ts";

const SEEDS = Array.from({ length: 50 }, (_, index) => nthSeed("bot", index + 1));
const RELAXED = 0.5;
const BRISK = 1;
const PAGE = "docs/difficulty.md";

const EVERYTHING = [...Array.from({ length: CAMPAIGN_LENGTH }, (_, index) => `${index + 1}`), "rush"];
const asked = process.argv.length > 2 ? process.argv.slice(2) : EVERYTHING;
const unknown = asked.find((name) => !EVERYTHING.includes(name));
if (unknown) {
  console.error(`There is no level ${unknown}. Choose from 1 to ${CAMPAIGN_LENGTH}, or rush.`);
  process.exit(2);
}
for (const name of asked) name === "rush" ? measureRush() : measureLevel(Number(name));

function measureLevel(number: number): void {
  const level = campaignLevel(number);
  const results = SEEDS.map((seed) => playBot(level, { seed, rate: RELAXED, number }).result);
  const scores = results.filter(({ outcome }) => outcome === "won").map(({ score }) => score);
  const briskWins = SEEDS.filter((seed) => botClears(level, { seed, rate: BRISK, number })).length;
  const [relaxed, brisk] = [scores.length, briskWins].map((wins) => (100 * wins) / SEEDS.length);
  const stars = scores.length > 0 ? setStars(number, scores) : (level.stars ?? []);
  writeRow(`${number}`, [level.name, level.target, `${relaxed}%`, `${brisk}%`, ...stars]);
  if (number <= 12 && relaxed < 90) miss(level, `should be cleared at least 90% of the time at ${RELAXED}`);
  if (number > CAMPAIGN_LENGTH - 6 && relaxed > 60)
    miss(level, `should be cleared at most 60% of the time at ${RELAXED}`);
  if (brisk < 80) miss(level, `should be cleared at least 80% of the time at ${BRISK}`);
}

/** The figure that a share of the figures fall below. */
function quantile(figures: readonly number[], share: number): number {
  return figures.toSorted((a, b) => a - b)[Math.round(share * (figures.length - 1))];
}

function setStars(number: number, scores: readonly number[]): number[] {
  // The second is from the bot's poorer wins, so that it never hangs on a bonus that the bot gets only half the time.
  const stars = [quantile(scores, 0.25) / 2, median(scores)].map((score) => Math.round(score / 100) * 100);
  const file = `levels/${readdirSync("levels").find((name) => Number.parseInt(name, 10) === number)}`;
  const unstarred = readFileSync(file, "utf8").replace(/^stars: .*\n/m, "");
  writeFileSync(file, unstarred.replace(/^pace: .*\n/m, `$&stars: ${stars.join(" ")}\n`));
  return stars;
}

function measureRush(): void {
  const ends = SEEDS.map((seed) => {
    let number = 1;
    while (botClears(rushLevel(seed, number), { seed, rate: RELAXED, number })) number++;
    return number;
  });
  writeRow(
    "Level on which the run ends",
    [0, 0.25, 0.5, 0.75, 1].map((share) => quantile(ends, share)),
  );
  if (median(ends) < 8 || median(ends) > 15) miss({ name: "Rush" }, "should typically end between levels 8 and 15");
}

/** Each row is written as soon as it is known, so an interrupted run keeps what it has measured. */
function writeRow(heading: string, cells: readonly unknown[]): void {
  const row = `| ${[heading, ...cells].join(" | ")} |`;
  const page = readFileSync(PAGE, "utf8");
  const old = new RegExp(`^\\| ${heading} \\|.*`, "m");
  if (!old.test(page)) throw new Error(`${PAGE} needs a row that starts "| ${heading} |".`);
  writeFileSync(
    PAGE,
    page.replace(old, () => row),
  );
  console.log(row);
}

function miss({ name }: Pick<Level, "name">, aim: string): void {
  console.error(`MISSED: ${name} ${aim}.`);
  process.exitCode = 1;
}
