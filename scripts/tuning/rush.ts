import { median } from "../../bench/report.ts";
import { campaignLevel } from "../../src/catalog/campaign.ts";
import { playLevel, playRun } from "../../src/game/bot-play.ts";
import type { Result } from "../../src/game/rules.ts";
import { Bot } from "../../src/laying/bot/bot.ts";
import type { Player } from "../../src/laying/player.ts";
import { dumper } from "../../src/laying/players/dumper.ts";
import { promptFollower } from "../../src/laying/players/follower.ts";
import { STAGES } from "../../src/laying/rush/stages.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { points } from "../../src/messages/figures.ts";
import { secondsOf } from "../../src/pipes/ticks.ts";
import { aim, percentWon, RELAXED, seeds, writeRow } from "./table.ts";

const SEEDS = seeds(41);
const NEWCOMER_SEEDS = seeds(300);

/** The levels on which planning must earn twice what dumping does. */
const JUDGED = 10;

const PLAYERS = [() => new Bot(RELAXED), () => dumper(2)];

const medianScore = (results: readonly Result[]) => median(results.map(({ score }) => score));

export function measureRush(): void {
  for (let number = 1; number <= STAGES.length; number++) {
    const [bot, dumping] = PLAYERS.map((player) =>
      SEEDS.map((seed) => playLevel(rushLevel(seed, number), player(), seed, number).result),
    );
    const [planned, dumped] = [bot, dumping].map(medianScore);
    const share = `${Math.round((100 * dumped) / planned)}%`;
    writeRow(`Level ${number}`, [`${percentWon(bot)}%`, points(planned), points(dumped), share]);
    aim(number > JUDGED || 2 * dumped <= planned, `On level ${number} the dumper should score at most half`);
  }
  const [bot, dumping] = [measureRuns("The bot", PLAYERS[0]), measureRuns("The dumper", PLAYERS[1])];
  aim(2 * dumping.score <= bot.score, "Over a run the dumper should score at most half");
  aim(dumping.level <= bot.level, "The dumper's run should end no later than the bot's");
  aim(bot.minutes >= 5 && bot.minutes <= 8, "The bot's run should last 5 to 8 minutes");
}

function measureRuns(name: string, player: () => Player) {
  const runs = SEEDS.map((seed) => playRun(seed, player));
  const level = median(runs.map(({ level }) => level));
  const score = medianScore(runs.map(({ result }) => result));
  const minutes = secondsOf(median(runs.map(({ result }) => result.ticks))) / 60;
  writeRow(name, [level, minutes.toFixed(1), points(score)]);
  return { level, score, minutes };
}

export function measureNewcomer(): void {
  const firsts = { "Rush 1": (seed: string) => rushLevel(seed, 1), "Campaign 1": () => campaignLevel(1) };
  for (const [name, levelFor] of Object.entries(firsts)) {
    const results = NEWCOMER_SEEDS.map((seed) => playLevel(levelFor(seed), promptFollower(), seed).result);
    const wins = results.filter(({ outcome }) => outcome === "won");
    const least = Math.min(...wins.map(({ score }) => score));
    writeRow(name, [`${percentWon(results)}%`, points(least), points(medianScore(wins))]);
    aim(percentWon(results) >= 90 && least > 0, `The prompt-follower should clear ${name} 90% of the time, and score`);
  }
}
