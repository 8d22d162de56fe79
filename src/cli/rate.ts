import type { Command } from "commander";
import { seriesOf } from "../catalog/boards.ts";
import { readWhole } from "../formats/parsing/value.ts";
import type { Board } from "../game/families.ts";
import { judge, RATING, type Verdict } from "../game/verdict.ts";
import { MOST_RATED_GAMES, ratingOf } from "../library/answers.ts";
import { verdictWords } from "../messages/verdict.ts";
import { EXIT } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { Driver, print, printJson } from "./output.ts";

interface Flags {
  games: string;
  seed: string;
  json?: boolean;
}

export function register(program: Command): void {
  program
    .command("rate")
    .description("judge a level or a puzzle, as the editor does")
    .argument("[file]", "boards in any format; with none, or -, standard input")
    .option("--games <number>", "how many games of a level the bot plays at each rate", String(RATING.games))
    .option("--seed <text>", "the same seed gives the same games", RATING.seed)
    .option("--json", "print {slow, quick, difficulty, stars}, {solutions, difficulty} or {par} for each board")
    .action(rate);
}

async function rate(file: string | undefined, flags: Flags): Promise<void> {
  const games = readWhole({ name: "--games", text: flags.games }, 1, MOST_RATED_GAMES);
  const seeds = seriesOf(flags.seed, games);
  const boards = await readBoardsFrom(file);
  const driver = new Driver("Judging", boards.length);
  for (const [index, { board }] of boards.entries()) {
    const verdict = driver.run(judge(board, seeds));
    if (isHopeless(verdict)) process.exitCode = EXIT.no;
    if (flags.json) await printJson(ratingOf(board, verdict));
    else await print(inWords(board, verdict, boards.length > 1 ? `${boardName(index, boards.length)}: ` : ""));
  }
}

function isHopeless(verdict: Verdict): boolean {
  return verdict.kind === "rated" ? verdict.difficulty === undefined : ["flawed", "unsolvable"].includes(verdict.kind);
}

function inWords(board: Board, verdict: Verdict, prefix: string): string {
  const { headline, text, rows = [] } = verdictWords(board, verdict);
  const lines = [
    `${prefix}${headline}.${text ? ` ${text}` : ""}`,
    ...rows.map(([name, value]) => `  ${name}: ${value}`),
  ];
  return `${lines.join("\n")}\n`;
}
