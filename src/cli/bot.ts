import { resolve } from "node:path";
import { type Command, Option } from "commander";
import { nthSeed, requestFor } from "../catalog/boards.ts";
import { customRequest } from "../catalog/request.ts";
import { LAST_LEVEL, LAST_RIVAL, type Options, readQueues } from "../formats/links/options.ts";
import { readWhole } from "../formats/parsing/value.ts";
import { writeReplay } from "../formats/saves/replay.ts";
import type { Match } from "../game/match.ts";
import type { LayingScene } from "../game/scene.ts";
import { withQueues } from "../laying/level.ts";
import { distanceOf } from "../laying/state.ts";
import { PlayerError } from "../library/guest.ts";
import { levelPlaying, type Players } from "../library/playing.ts";
import { counted, points } from "../messages/figures.ts";
import type { Work } from "../pipes/work.ts";
import { type Course, type CourseFlags, coursesFor } from "./bot-courses.ts";
import type { OnlineFlags } from "./bot-online.ts";
import { loadPlayer, readRate } from "./bot-player.ts";
import { Failure } from "./failure.ts";
import { checkOutput, Driver, print, printJson, writeOutput } from "./output.ts";

const MOST_GAMES = 1_000_000;
/** A server decides all of these. */
const OFFLINE_ONLY = ["level", "run", "queues", "rival", "rivalPlayer", "rivalRate", "games", "seed"];

interface Flags extends CourseFlags, Partial<OnlineFlags> {
  queues?: string;
  player?: string;
  rate: string;
  rival?: string;
  rivalPlayer?: string;
  rivalRate?: string;
  games: string;
  seed: string;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("bot")
    .description("let the bot play, or a player of your own, faster than real time")
    .argument("[file]", "board text; with none, or -, standard input")
    .option("--mode <mode>", "play a level of rush or campaign, a bonus round or a duel, in place of a file")
    .option("--level <number>", "which level of that mode (default: 1)")
    .option("--run", "Rush: go on from that level until the run is lost")
    .option("--queues <1|2>", "one queue, or two for Expert (default: as the level says)")
    .option("--player <file>", "an ES module whose default export takes the first seat; it runs with your rights")
    .option("--rate <per-second>", "the most pieces that it may lay in a second", "1")
    .option("--rival <number>", `a rival of the ladder, from 1 to ${LAST_RIVAL}, takes the second seat of a duel`)
    .option("--rival-player <file>", "another module takes it")
    .option("--rival-rate <per-second>", "the rate of the second seat of a duel (default: 1)")
    .option("--games <number>", "how many games to play", "1")
    .option("--seed <text>", "the same seed gives the same games", "bot")
    .option("--record <file>", "write a replay of the first game")
    .addOption(new Option("--server <url>", "play one duel on a server, in real time").conflicts(OFFLINE_ONLY))
    .option("--room <name>", "the room to join or make there (default: a quick match among programs)")
    .option("--seats <number>", "how many a new room is for (default: 2)")
    .option("--name <text>", "what it is called there; each name is a player, with a rating of its own")
    .option(
      "--json",
      "print {games, wins, meanDistance, meanScore} for each board, {games, meanLevel, meanScore} for a run, " +
        "{games, wins, draws} for a duel, or {game, seat, outcome, place} on a server",
    )
    .action(bot);
}

async function bot(file: string | undefined, flags: Flags): Promise<void> {
  const rates = { rate: readRate("--rate", flags.rate), rivalRate: readRate("--rival-rate", flags.rivalRate ?? "1") };
  const { server, record } = flags;
  const modules = [flags.player, flags.rivalPlayer];
  const spoiled = [...modules, file].find((input) => input && record && resolve(input) === resolve(record));
  if (spoiled) {
    const what = modules.includes(spoiled) ? "player" : "board";
    throw new Failure(`--record would write over the ${what}. Give the replay another name.`);
  }
  if (record !== undefined) checkOutput(record);
  const keep = async (match: Match) => {
    if (record !== undefined) await writeOutput(record, writeReplay(match.replay()));
  };
  if (server !== undefined) {
    if (file !== undefined || (flags.mode ?? "duel") !== "duel") throw new Failure("A server plays only its own duel.");
    return (await import("./bot-online.ts")).botOnline({ ...flags, server }, rates.rate, keep);
  }
  if ((flags.room ?? flags.seats ?? flags.name) !== undefined) {
    throw new Failure("--room, --seats and --name need --server.");
  }
  const games = readWhole({ name: "--games", text: flags.games }, 1, MOST_GAMES);
  const queues = flags.queues === undefined ? undefined : readQueues(flags.queues);
  const courses = await coursesFor(file, flags);
  const anyDuel = courses.some(({ kind }) => kind === "duel");
  const rival = readRival(flags, anyDuel);
  if (queues && anyDuel) throw new Failure("--queues is not for a duel.");
  const [player, rivalPlayer] = await Promise.all(
    modules.map((module, seat) => (module === undefined ? undefined : loadPlayer(module, seat))),
  );
  const players = { ...rates, player, rivalPlayer };

  const driver = new Driver("Playing", courses.length * games);
  for (const course of courses) {
    const sums = { wins: 0, draws: 0, distance: 0, level: 0, score: 0 };
    for (let game = 1; game <= games; game++) {
      const match = driver.run(playing(course, nthSeed(flags.seed, game), players, { queues, rival }));
      if (game === 1) await keep(match);
      sums.wins += Number(match.result(0).outcome === "won");
      sums.draws += Number(match.result(0).outcome === "drawn");
      sums.distance += distanceOf((match.view(0) as LayingScene).game);
      sums.level += match.level;
      sums.score += match.result(0).score;
    }
    const [figures, words] = summaryOf(course, games, sums);
    await (flags.json ? printJson(figures) : print(`${words}\n`));
  }
}

/** The rung that `--rival` names, once the options for the second seat are known to agree. */
function readRival({ rival, rivalPlayer, rivalRate }: Flags, anyDuel: boolean): number | undefined {
  const options = { "--rival": rival, "--rival-player": rivalPlayer, "--rival-rate": rivalRate };
  const [first, second] = Object.entries(options).flatMap(([name, value]) => (value === undefined ? [] : [name]));
  if (first && !anyDuel) throw new Failure(`${first} needs --mode duel, or a duel's board.`);
  if (rival === undefined) return undefined;
  if (second) throw new Failure(`Give --rival or ${second}, not both: a rival of the ladder plays in its own way.`);
  return readWhole({ name: "--rival", text: rival }, 1, LAST_RIVAL);
}

function* playing(
  { kind, levelFor, number }: Course,
  seed: string,
  players: Players,
  { queues, rival }: Options,
): Work<Match> {
  const level = withQueues(levelFor(seed), queues);
  const listed = kind === "duel" ? rival : number;
  const request = listed
    ? requestFor(level.mode, seed, { level: number, queues, rival })
    : customRequest(level.mode, seed);
  try {
    return yield* levelPlaying(level, request, players, kind === "run" ? LAST_LEVEL.rush : undefined);
  } catch (error) {
    if (!(error instanceof PlayerError)) throw error;
    throw new Failure(`${error.message.split("\n")[0]}\nThe game's seed was ${seed}.`);
  }
}

type Sums = Record<"wins" | "draws" | "distance" | "level" | "score", number>;

function summaryOf({ kind }: Course, games: number, { wins, draws, ...sums }: Sums): [figures: object, words: string] {
  const mean = (total: number) => Math.round((100 * total) / games) / 100;
  const [meanDistance, meanLevel, meanScore] = [sums.distance, sums.level, sums.score].map(mean);
  const scored = `mean score ${points(Math.round(meanScore))}.`;
  if (kind === "duel") {
    return [{ games, wins, draws }, `The first seat won ${wins} of ${counted(games, "duel")}, and drew ${draws}.`];
  }
  if (kind === "run") {
    return [
      { games, meanLevel, meanScore },
      `Played ${counted(games, "run")}. Mean last level ${meanLevel}, ${scored}`,
    ];
  }
  const words = `Won ${wins} of ${counted(games, "game")}. Mean distance ${meanDistance}, ${scored}`;
  return [{ games, wins, meanDistance, meanScore }, words];
}
