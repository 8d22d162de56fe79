// Making and solving default Tap boards, against a budget of 50 ms for each.

import { finish, type Work } from "../src/pipes/work.ts";
import { DIFFICULTIES, TAP_SIZE, type TapBoard } from "../src/turning/board.ts";
import { generateTap } from "../src/turning/tap/generate.ts";
import { solveTap } from "../src/turning/tap/solve.ts";
import { median, report, timed } from "./report.ts";

const BOARDS = 500;
const BUDGET = { atMost: 50 };

function reportTimes(name: string, times: number[]): void {
  report(`${name}, median of ${BOARDS}`, median(times), "ms", BUDGET);
  report(`${name}, 99th percentile`, times.toSorted((a, b) => a - b)[Math.floor(BOARDS * 0.99)], "ms", BUDGET);
}

for (const difficulty of DIFFICULTIES) {
  const boards: TapBoard[] = [];
  const making = Array.from({ length: BOARDS }, (_, seed) =>
    timed(() => boards.push(finish(generateTap({ seed: `bench ${seed}`, size: TAP_SIZE, difficulty })))),
  );
  const solving = boards.map((board) => timed(() => finish(solveTap(board))));
  reportTimes(`Generate ${difficulty} 20x10`, making);
  reportTimes(`Solve ${difficulty} 20x10`, solving);
}

/** A page stays alive only if no one step of the work is long. */
function reportSteps<Result>(name: string, work: Work<Result>): Result {
  const times: number[] = [];
  for (;;) {
    const start = performance.now();
    const step = work.next();
    times.push(performance.now() - start);
    if (!step.done) continue;
    const total = times.reduce((sum, time) => sum + time);
    report(name, total, "ms");
    report(`${name}, longest step between pauses`, Math.max(...times), "ms");
    return step.value;
  }
}

const size = { width: 100, height: 100 };
const largest = reportSteps("Generate hard 100x100", generateTap({ seed: "bench", size, difficulty: "hard" }));
reportSteps("Solve hard 100x100", solveTap(largest));
