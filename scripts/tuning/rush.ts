import { median } from "../../bench/report.ts";
import { masher } from "../../bench/route-followers.ts";
import { campaignLevel } from "../../src/catalog/campaign.ts";
import { playLevel, playRun } from "../../src/game/programs.testing.ts";
import type { Result } from "../../src/game/rules.ts";
import { dumper, promptFollower } from "../../src/laying/baselines.ts";
import { Bot } from "../../src/laying/bot/bot.ts";
import type { Program } from "../../src/laying/player.ts";
import { STAGES } from "../../src/laying/rush/stages.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { points } from "../../src/messages/figures.ts";
import { secondsOf } from "../../src/pipes/ticks.ts";
import { aim, percentWon, RELAXED, seeds, writeRow } from "./table.ts";

const SEEDS = seeds(41);
const NEWCOMER_SEEDS = seeds(300);

/** The levels on which planning must earn twice what dumping does. */
const JUDGED = 10;

/** The masher plans its route for the pace that repeats leave it with. */
const MASHED = 1;

const PLAYERS = [() => new Bot(RELAXED), () => dumper(2), () => masher(6, MASHED)];

const medianScore = (results: readonly Result[]) => median(results.map(({ score }) => score));

export function measureRush(): void {
  for (let number = 1; number <= STAGES.length; number++) {
    const [bot, ...thoughtless] = PLAYERS.map((player) =>
      SEEDS.map((seed) => playLevel(rushLevel(seed, number), player(), seed, number).result()),
    );
    const planned = medianScore(bot);
    const scores = thoughtless.map(medianScore);
    const shares = scores.map((score) => `${points(score)} (${Math.round((100 * score) / planned)}%)`);
    writeRow(`Level ${number}`, [`${percentWon(bot)}%`, points(planned), ...shares]);
    const halved = 2 * Math.max(...scores) <= planned;
    aim(number > JUDGED || halved, `On level ${number} the dumper and the masher should score at most half`);
  }
  const bot = measureRuns("The bot", PLAYERS[0]);
  for (const [index, name] of ["The dumper", "The masher"].entries()) {
    const { score, level } = measureRuns(name, PLAYERS[index + 1]);
    aim(2 * score <= bot.score, `${name} should score at most half over a run`);
    aim(level <= bot.level, `${name}'s run should end no later than the bot's`);
  }
  aim(bot.minutes >= 5 && bot.minutes <= 8, "The bot's run should last 5 to 8 minutes");
}

function measureRuns(name: string, player: () => Program) {
  const runs = SEEDS.map((seed) => playRun(seed, player));
  const level = median(runs.map(({ level }) => level));
  const score = medianScore(runs.map((run) => run.result()));
  const minutes = secondsOf(median(runs.map((run) => run.result().ticks))) / 60;
  writeRow(name, [level, minutes.toFixed(1), points(score)]);
  return { level, score, minutes };
}

export function measureNewcomer(): void {
  const firsts = { "Rush 1": (seed: string) => rushLevel(seed, 1), "Campaign 1": () => campaignLevel(1) };
  for (const [name, levelFor] of Object.entries(firsts)) {
    const results = NEWCOMER_SEEDS.map((seed) => playLevel(levelFor(seed), promptFollower(), seed).result());
    const wins = results.filter(({ outcome }) => outcome === "won");
    const least = Math.min(...wins.map(({ score }) => score));
    writeRow(name, [`${percentWon(results)}%`, points(least), points(medianScore(wins))]);
    aim(percentWon(results) >= 90 && least > 0, `The prompt-follower should clear ${name} 90% of the time, and score`);
  }
}
