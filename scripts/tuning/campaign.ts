import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { campaignLevel } from "../../src/catalog/campaign.ts";
import { CAMPAIGN_LENGTH } from "../../src/catalog/chapters.ts";
import { botClears, playBot } from "../../src/game/programs.testing.ts";
import { starsFrom } from "../../src/game/verdict.ts";
import { aim, BRISK, percentWon, RELAXED, seeds, writeRow } from "./table.ts";

const RELAXED_SEEDS = seeds(40);
const BRISK_SEEDS = seeds(20);

export function measureLevel(number: number): void {
  const level = campaignLevel(number);
  const results = RELAXED_SEEDS.map((seed) => playBot(level, { seed, rate: RELAXED, number }).result(0));
  const scores = results.filter(({ outcome }) => outcome === "won").map(({ score }) => score);
  const relaxed = percentWon(results);
  const brisk =
    (100 * BRISK_SEEDS.filter((seed) => botClears(level, { seed, rate: BRISK, number })).length) / BRISK_SEEDS.length;
  const stars = scores.length > 0 ? setStars(number, starsFrom(scores)) : (level.stars ?? []);
  writeRow(`${number}`, [level.name, level.target, `${relaxed}%`, `${brisk}%`, ...stars]);
  const cleared = `${level.name} should be cleared`;
  aim(number > 12 || relaxed >= 90, `${cleared} at least 90% of the time at ${RELAXED}`);
  aim(number <= CAMPAIGN_LENGTH - 6 || relaxed <= 60, `${cleared} at most 60% of the time at ${RELAXED}`);
  aim(brisk >= 80, `${cleared} at least 80% of the time at ${BRISK}`);
}

function setStars(number: number, stars: readonly number[]): readonly number[] {
  const file = `levels/${readdirSync("levels").find((name) => Number.parseInt(name, 10) === number)}`;
  const unstarred = readFileSync(file, "utf8").replace(/^stars: .*\n/m, "");
  writeFileSync(file, unstarred.replace(/^pace: .*\n/m, `$&stars: ${stars.join(" ")}\n`));
  return stars;
}
