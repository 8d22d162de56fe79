import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { campaignLevel } from "../catalog/campaign.ts";
import { nthSeed } from "../catalog/request.ts";
import { readOptions, readQueues } from "../formats/links/options.ts";
import { readChoice, readNumber, readWhole } from "../formats/parsing/value.ts";
import { writeReplay } from "../formats/saves/replay.ts";
import { botPlaying } from "../game/bot-play.ts";
import { isLevel } from "../game/families.ts";
import type { Recording } from "../game/recording.ts";
import { flawOf } from "../laying/flaw.ts";
import { type Level, withQueues } from "../laying/level.ts";
import { bonusLevel, rushLevel } from "../laying/rush.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import { counted, points } from "../messages/figures.ts";
import { titleOf } from "../messages/titles.ts";
import { TICKS_PER_SECOND } from "../pipes/ticks.ts";
import { playDuels, steadyEntrant } from "./bot-duel.ts";
import { Failure, reasonOf } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { print, printJson, remark } from "./output.ts";
import { Driver } from "./progress.ts";

const MODES = ["rush", "campaign", "bonus", "duel"] as const;
const MOST_GAMES = 1_000_000;

interface Flags {
  mode?: string;
  level?: string;
  queues?: string;
  rate: string;
  rivalRate?: string;
  games: string;
  seed: string;
  record?: string;
  json?: boolean;
}

/** Something to play. A Rush level differs from seed to seed. */
interface Course {
  readonly levelFor: (seed: string) => Level;
  readonly number?: number;
  readonly duel?: boolean;
}

export function register(program: Command): void {
  program
    .command("bot")
    .description("let the bot play, faster than real time")
    .argument("[file]", "board text; with none, or -, standard input")
    .option("--mode <mode>", "play a level of rush or campaign, a bonus round or a duel, in place of a file")
    .option("--level <number>", "which level of that mode (default: 1)")
    .option("--queues <1|2>", "one queue, or two for Expert (default: as the level says)")
    .option("--rate <per-second>", "the most pieces that it may lay in a second", "1")
    .option("--rival-rate <per-second>", "the same for the second seat of a duel (default: 1)")
    .option("--games <number>", "how many games to play", "1")
    .option("--seed <text>", "the same seed gives the same games", "bot")
    .option("--record <file>", "write a replay of the first game")
    .option("--json", "print {games, wins, meanDistance, meanScore} for each board, or {games, wins, draws} for a duel")
    .action(bot);
}

async function bot(file: string | undefined, flags: Flags): Promise<void> {
  const rate = readRate("--rate", flags.rate);
  const rivalRate = readRate("--rival-rate", flags.rivalRate ?? "1");
  const games = readWhole({ name: "--games", text: flags.games }, 1, MOST_GAMES);
  const courses = flags.mode === undefined ? await coursesIn(file, flags) : [courseOf(flags.mode, file, flags)];
  const driver = new Driver("Playing", courses.length * games);
  if (flags.rivalRate !== undefined && !courses.some(({ duel }) => duel)) {
    throw new Failure("--rival-rate needs --mode duel, or a duel's board.");
  }
  const queues = flags.queues === undefined ? undefined : readQueues(flags.queues);
  if (queues && courses.some(({ duel }) => duel)) throw new Failure("--queues is not for a duel.");
  const keepFirst = (recording: Recording) => flags.record !== undefined && save(flags.record, recording);
  for (const { levelFor, number, duel } of courses) {
    if (duel) {
      const entrants = [steadyEntrant(rate), steadyEntrant(rivalRate)] as const;
      await playDuels(driver, { levelFor, entrants, games, seed: flags.seed, json: flags.json, keepFirst });
      continue;
    }
    const sum = { wins: 0, distance: 0, score: 0 };
    for (let game = 1; game <= games; game++) {
      const seed = nthSeed(flags.seed, game);
      const level = withQueues(levelFor(seed), queues);
      const title = titleOf({ mode: level.mode, seed, level: number, custom: number === undefined }, level);
      const recording = driver.run(botPlaying(level, { seed, rate, number, title }));
      if (game === 1) keepFirst(recording);
      sum.wins += Number(recording.result.outcome === "won");
      sum.distance += distanceOf(recording.game as LayingGame);
      sum.score += recording.result.score;
    }
    const [meanDistance, meanScore] = [sum.distance, sum.score].map((total) => Math.round((100 * total) / games) / 100);
    const means = `Mean distance ${meanDistance}, mean score ${points(Math.round(meanScore))}.`;
    if (flags.json) await printJson({ games, wins: sum.wins, meanDistance, meanScore });
    else await print(`Won ${sum.wins} of ${counted(games, "game")}. ${means}\n`);
  }
}

function readRate(name: string, text: string): number {
  return readNumber({ name, text }, 0.01, TICKS_PER_SECOND);
}

function courseOf(name: string, file: string | undefined, { level }: Flags): Course {
  if (file !== undefined) throw new Failure("Give a file or --mode, not both.");
  const mode = readChoice({ name: "--mode", text: name }, MODES);
  const { level: number = 1 } = readOptions(mode, { level }, "play");
  if (mode === "duel") return { levelFor: (seed) => duelLevel(seed), duel: true };
  if (mode === "bonus") return { levelFor: bonusLevel };
  return { number, levelFor: (seed) => (mode === "rush" ? rushLevel(seed, number) : campaignLevel(number)) };
}

async function coursesIn(file: string | undefined, { level, record }: Flags): Promise<Course[]> {
  if (level !== undefined) throw new Failure("--level needs --mode rush or --mode campaign.");
  if (file && record && resolve(file) === resolve(record)) {
    throw new Failure("--record would write over the board. Give the replay another name.");
  }
  const boards = await readBoardsFrom(file);
  if (record !== undefined && boards.length > 1) {
    throw new Failure(`--record takes one board, and there are ${boards.length}.`);
  }
  return boards.map(({ board }, index) => {
    const name = boardName(index, boards.length);
    if (!isLevel(board)) {
      throw new Failure(`${name} is a ${board.mode} puzzle, and the bot lays pipe. Try "spillway solve".`);
    }
    if (board.mode === "duel") return { levelFor: () => board, duel: true };
    const flaw = flawOf(board);
    if (flaw) remark(`${name} cannot be won as drawn. ${flaw}`);
    return { levelFor: () => board };
  });
}

function save(file: string, recording: Recording): void {
  try {
    writeFileSync(file, writeReplay(recording.replay()));
  } catch (error) {
    throw new Failure(`Cannot write "${file}": ${reasonOf(error)}.`);
  }
}
