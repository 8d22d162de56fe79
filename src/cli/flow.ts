import type { Command } from "commander";
import { isTurning } from "../game/families.ts";
import { type Cause, causeOf, traceLevel } from "../laying/flow.ts";
import type { LayingBoard } from "../laying/level.ts";
import { flowOf } from "../library/answers.ts";
import { explainStep } from "../messages/flow-steps.ts";
import { coordinates, type Square } from "../pipes/grid.ts";
import { Failure } from "./failure.ts";
import { boardName, readBoardsFrom } from "./input.ts";
import { print, printJson } from "./output.ts";

const ENDINGS: Record<Cause, string> = {
  edge: "leaks off the edge of the board",
  empty: "leaks onto an empty square",
  blocked: "leaks against a blocked square",
  full: "leaks against a full pipe",
  mismatch: "leaks against a pipe's closed side",
  backwards: "meets a one-way pipe backwards",
  drain: "runs into the drain",
};

export function register(program: Command): void {
  program
    .command("flow")
    .description("trace the water through a drawn Rush, Campaign or Route board")
    .argument("[file]", "board text; with none, or -, standard input")
    .option("--explain", "show each decision that the water makes")
    .option("--json", "print {distance, end, path} for each board")
    .action(flow);
}

async function flow(file: string | undefined, flags: { explain?: boolean; json?: boolean }): Promise<void> {
  const levels = (await readBoardsFrom(file)).map(({ board }, index, { length }) => {
    if (!isTurning(board)) return board;
    throw new Failure(
      `${boardName(index, length)} is a ${board.mode} puzzle, with no source to trace. Try "spillway solve".`,
    );
  });
  for (const [index, level] of levels.entries()) {
    const trace = traceLevel(level);
    const { path, stop } = trace;
    const steps = flags.explain ? [...path, stop].map((step) => explainStep(level, step)) : undefined;
    if (flags.json) {
      await printJson({ ...flowOf(level.grid, trace), steps });
      continue;
    }
    const lines = [
      ...(index > 0 ? ["---"] : []),
      ...(steps ?? []).flatMap((step, at) => [`Step ${at + 1}`, ...step.map((line) => `  ${line}`)]),
      `Distance: ${path.length}`,
      `End: ${stop.end} (from ${placeOf(level, stop.from.square)} the water ${ENDINGS[causeOf(level.pieces, stop)]})`,
      `Path: ${path.map(({ square }) => placeOf(level, square)).join(" ") || "none"}`,
    ];
    await print(`${lines.join("\n")}\n`);
  }
}

function placeOf({ grid }: LayingBoard, square: Square): string {
  return `[${coordinates(grid, square).join(", ")}]`;
}
