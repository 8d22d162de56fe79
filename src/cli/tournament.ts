import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { isMainThread } from "node:worker_threads";
import type { Command } from "commander";
import { seriesOf } from "../catalog/boards.ts";
import { printable } from "../formats/parsing/text.ts";
import { readWhole } from "../formats/parsing/value.ts";
import { type Pair, pairOf, SEATS } from "../laying/pair.ts";
import { readRate } from "./bot-player.ts";
import { Failure } from "./failure.ts";
import { print, printJson, remark, showStatus } from "./output.ts";
import { playPairing, runPairing } from "./pairing.ts";

const MOST_GAMES = 1000;
const MOST_PLAYERS = 200;

interface Flags {
  games: string;
  rate: string;
  seed: string;
  json?: boolean;
}

interface Standing {
  readonly player: string;
  wins: number;
  draws: number;
  losses: number;
}

export function register(program: Command): void {
  program
    .command("tournament")
    .description("have players of your own duel each other, each against each and from both seats")
    .argument("<files...>", "two or more ES modules whose default exports are players; they run with your rights")
    .option("--games <number>", "how many games each pair plays from each seat", "5")
    .option("--rate <per-second>", "the most pieces that a player may lay in a second", "1")
    .option("--seed <text>", "the same seed gives the same boards and deals", "bot")
    .option("--json", "print {player, wins, draws, losses} for each, best first")
    .action((files: string[], flags: Flags) => (isMainThread ? tournament(files, flags) : playPairing()));
}

async function tournament(files: string[], flags: Flags): Promise<void> {
  const games = readWhole({ name: "--games", text: flags.games }, 1, MOST_GAMES);
  const terms = { seeds: seriesOf(flags.seed, games), rate: readRate("--rate", flags.rate) };
  checkEntries(files);
  const pairs = files.flatMap((one, at) => files.slice(at + 1).map((other): Pair<string> => [one, other]));
  const forfeited = new Set<string>();
  const wins = new Map<Pair<string>, Pair<number>>();

  const play = async (pair: Pair<string>, seeds = terms.seeds) => {
    const ended = await runPairing({ files: pair, ...terms, seeds });
    if ("wins" in ended) wins.set(pair, ended.wins);
    else {
      if (!forfeited.has(ended.culprit)) remark(`"${ended.culprit}" forfeits its games. ${ended.fault}`);
      forfeited.add(ended.culprit);
    }
  };

  // The threads share one iterator, so each takes the next pair that is waiting.
  const waiting = pairs.entries();
  const playOn = async () => {
    for (const [played, pair] of waiting) {
      if (pair.some((file) => forfeited.has(file))) continue;
      showStatus(`Playing pair ${played + 1} of ${pairs.length}`);
      await play(pair);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, playOn));
  // One whose rivals have all forfeited may never have been tried, so it plays itself before it takes their games.
  const left = files.filter((file) => !forfeited.has(file));
  if (left.length === 1) await play([left[0], left[0]], terms.seeds.slice(0, 1));

  const standings = new Map(files.map((player) => [player, { player, wins: 0, draws: 0, losses: 0 }]));
  for (const pair of pairs) {
    const walkover = pair.some((file) => forfeited.has(file));
    const won = walkover
      ? pairOf((side) => (forfeited.has(pair[side]) ? 0 : 2 * games))
      : (wins.get(pair) as Pair<number>);
    const drawn = walkover ? 0 : 2 * games - won[0] - won[1];
    for (const side of SEATS) {
      const standing = standings.get(pair[side]) as Standing;
      standing.wins += won[side];
      standing.draws += drawn;
      standing.losses += 2 * games - won[side] - drawn;
    }
  }
  const ranked = [...standings.values()].sort((one, other) => other.wins - other.losses - (one.wins - one.losses));
  if (flags.json) for (const standing of ranked) await printJson(standing);
  else await print(leagueTable(ranked, forfeited));
}

function checkEntries(files: readonly string[]): void {
  if (files.length < 2 || files.length > MOST_PLAYERS) {
    throw new Failure(`A tournament takes 2 to ${MOST_PLAYERS} players, not ${files.length}.`);
  }
  const paths = files.map((file) => resolve(file));
  for (const [at, file] of files.entries()) {
    if (paths.indexOf(paths[at]) < at) throw new Failure(`"${file}" is entered twice. Copy it to have it play itself.`);
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) throw new Failure(`There is no file "${file}".`);
  }
}

function leagueTable(ranked: readonly Standing[], forfeited: ReadonlySet<string>): string {
  const row = (figures: readonly (string | number)[], name: string) =>
    `${figures.map((figure) => String(figure).padStart(6)).join("")}  ${name}\n`;
  const rows = ranked.map(({ player, wins, draws, losses }) =>
    row([wins, draws, losses], `${printable(player)}${forfeited.has(player) ? " (forfeited)" : ""}`),
  );
  return row(["Won", "Drawn", "Lost"], "Player") + rows.join("");
}
