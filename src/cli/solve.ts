import type { Command } from "commander";
import { checkFits, dividerOf } from "../formats/boards/boards.ts";
import { readNumber } from "../formats/parsing/value.ts";
import { isLevel } from "../game/families.ts";
import type { RouteBoard } from "../laying/route/board.ts";
import { type SolveAnswer, solutionOf } from "../library/answers.ts";
import { OUTPUTS, readOutput, writeAs } from "../library/output.ts";
import { type ExplainedStep, explanationOf, placedStep } from "../messages/explanation.ts";
import { PRINTED } from "../messages/pictures.ts";
import { Sheets } from "../messages/sheets.ts";
import type { Work } from "../pipes/work.ts";
import type { Puzzle } from "../turning/board.ts";
import { EXIT, Failure } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { Driver, print, printJson, remark } from "./output.ts";

type Flags = { to?: string; timeout: string; json?: boolean; explain?: boolean };

const MOST_SECONDS = 1_000_000;

export function register(program: Command): void {
  program
    .command("solve")
    .description("print a Tap, Net or Route board solved")
    .argument("[file|id]", "boards in any format, or a Net ID; with none, or -, standard input")
    .option("--to <format>", `${OUTPUTS.join(", ")} (default: the input's)`)
    .option("--timeout <seconds>", "give up after this long, with exit status 3", "30")
    .option("--explain", "give the reasoning too, step by step; with --json, as steps: [{tile, text}]")
    .option("--json", "print {solutions, board} for Net and Route, and {par, board} for Tap")
    .action(solve);
}

async function solve(argument: string | undefined, flags: Flags) {
  const to = flags.to === undefined ? undefined : readOutput("--to", flags.to);
  if (to === "svg" && flags.explain && !flags.json) {
    throw new Failure("A picture has no room for --explain. Add --json to get both.");
  }
  const seconds = readNumber({ name: "--timeout", text: flags.timeout }, 0, MOST_SECONDS);
  // Everything that can be refused is refused before any time is spent or any answer printed.
  const tasks = (await readBoardsFrom(argument)).map(({ board, format }, index, { length }) => {
    const name = boardName(index, length);
    if (isLevel(board)) throw new Failure(`${name} is a ${board.mode} level, not a puzzle. Try "spillway flow".`);
    const written = to === "svg" ? "text" : (to ?? format);
    checkFits(board, written);
    return { name, puzzle: board, format: written };
  });

  const driver = new Driver("Solving", tasks.length, seconds);
  const sheets = to === "svg" && tasks.length > 1 && !flags.json ? new Sheets({ title: PRINTED.answers }) : undefined;
  for (const [index, { name, puzzle, format }] of tasks.entries()) {
    const { board, steps, ...verdict } = driver.run(answerOf(puzzle, flags.explain));
    const text = board && writeAs(board, to ?? format);
    if (!text) process.exitCode = EXIT.no;
    if (flags.json) {
      await printJson({ ...verdict, board: text?.trimEnd() ?? null, steps });
      continue;
    }
    // Among many answers, a comment keeps the place of the one that is missing.
    const shown = text ?? (tasks.length > 1 ? "// no solution\n" : "");
    // The steps are comments, so that what is printed can still be read as a board.
    const reasoning = steps?.map((step, at) => `// ${at + 1}. ${placedStep(puzzle, step)}\n`).join("") ?? "";
    if (sheets) await print(sheets.answer(puzzle, board ?? undefined));
    else await print((index > 0 ? dividerOf(format, tasks[index - 1].format) : "") + reasoning + shown);
    if (!text) remark(`${name} has no solution.`);
    else if (verdict.solutions === 2) remark(`${name} has more than one solution.`);
    else if (verdict.par !== undefined && process.stdout.isTTY) remark(`Par is ${verdict.par}.`);
  }
  if (sheets) await print(sheets.end());
}

function* answerOf(
  puzzle: Puzzle | RouteBoard,
  explain = false,
): Work<SolveAnswer<Puzzle | RouteBoard> & { steps?: ExplainedStep[] }> {
  const solution = yield* solutionOf(puzzle);
  if (!explain) return solution;
  return { ...solution, steps: solution.board ? yield* explanationOf(puzzle, solution.board) : [] };
}
