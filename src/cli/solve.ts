import type { Command } from "commander";
import { checkFits, dividerOf, FORMATS, writeBoard } from "../formats/boards/boards.ts";
import { readChoice, readNumber } from "../formats/parsing/value.ts";
import { isLevel } from "../game/families.ts";
import { solutionOf } from "../library/answers.ts";
import { EXIT, Failure } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { print, printJson, remark } from "./output.ts";
import { Driver } from "./progress.ts";

const MOST_SECONDS = 1_000_000;

export function register(program: Command): void {
  program
    .command("solve")
    .description("print a Tap or Net board solved")
    .argument("[file|id]", "boards in any format, or a Net ID; with none, or -, standard input")
    .option("--to <format>", `${FORMATS.join(", ")} (default: the input's)`)
    .option("--timeout <seconds>", "give up after this long, with exit status 3", "30")
    .option("--json", "print {solutions, board} for Net and {par, board} for Tap")
    .action(solve);
}

async function solve(argument: string | undefined, flags: { to?: string; timeout: string; json?: boolean }) {
  const to = flags.to === undefined ? undefined : readChoice({ name: "--to", text: flags.to }, FORMATS);
  const seconds = readNumber({ name: "--timeout", text: flags.timeout }, 0, MOST_SECONDS);
  // Everything that can be refused is refused before any time is spent or any answer printed.
  const tasks = (await readBoardsFrom(argument)).map(({ board, format }, index, { length }) => {
    const name = boardName(index, length);
    if (isLevel(board)) throw new Failure(`${name} is a ${board.mode} level, not a puzzle. Try "spillway flow".`);
    checkFits(board, to ?? format);
    return { name, puzzle: board, format: to ?? format };
  });

  const driver = new Driver("Solving", tasks.length, seconds);
  for (const [index, { name, puzzle, format }] of tasks.entries()) {
    const { board, ...verdict } = driver.run(solutionOf(puzzle));
    const text = board && writeBoard(board, format);
    if (!text) process.exitCode = EXIT.no;
    if (flags.json) {
      await printJson({ ...verdict, board: text?.trimEnd() ?? null });
      continue;
    }
    // Among many answers, a comment keeps the place of the one that is missing.
    const shown = text ?? (tasks.length > 1 ? "// no solution\n" : "");
    await print((index > 0 ? dividerOf(format, tasks[index - 1].format) : "") + shown);
    if (!text) remark(`${name} has no solution.`);
    else if (verdict.solutions === 2) remark(`${name} has more than one solution.`);
    else if (verdict.par !== undefined && process.stdout.isTTY) remark(`Par is ${verdict.par}.`);
  }
}
