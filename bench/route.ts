import { ROUTE_LIMIT } from "../src/formats/parsing/limits.ts";
import { ROUTE_DIFFICULTIES, ROUTE_SIZE, type RouteBoard } from "../src/laying/route/board.ts";
import { type GradedRoute, generateRoute } from "../src/laying/route/generate.ts";
import { plainSolutions } from "../src/laying/route/plain.testing.ts";
import { solveRoute } from "../src/laying/route/solve.ts";
import { finish } from "../src/pipes/work.ts";
import { cpuTimed, median, report } from "./report.ts";

const BOARDS = 500;

const mean = (values: readonly number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

for (const difficulty of ROUTE_DIFFICULTIES) {
  const made: GradedRoute[] = [];
  const times = Array.from({ length: BOARDS }, (_, seed) =>
    cpuTimed(() => made.push(finish(generateRoute({ seed: `bench ${seed}`, size: ROUTE_SIZE, difficulty })))),
  ).sort((one, other) => one - other);
  const boards: RouteBoard[] = made.map(({ board }) => board);
  report(`Generate ${difficulty}, median`, median(times), "ms", { atMost: 50 });
  report("  99th percentile", times[Math.floor(0.99 * BOARDS)], "ms", { atMost: 500 });
  report("  Solve and grade, median", median(boards.map((board) => cpuTimed(() => finish(solveRoute(board))))), "ms");
  report("  Pieces in the tray, mean", mean(boards.map(({ tray }) => tray.length)), "");
  const offGrade = made.filter((graded) => graded.difficulty !== difficulty).length;
  report("  Boards of another difficulty", offGrade, "", { atMost: 0 });
  const doubtful = boards.filter((board) => plainSolutions(board).length !== 1).length;
  report("  Boards without exactly one solution, by a plain search", doubtful, "", { atMost: 0 });
}

// Each clue that is taken away costs a solve, so the time grows faster than the board does.
for (const side of [12, ROUTE_LIMIT.side]) {
  const size = { width: side, height: side };
  const times = ["a", "b", "c"].map((seed) =>
    cpuTimed(() => finish(generateRoute({ seed, size, difficulty: "hard" }))),
  );
  report(`Generate hard ${side}x${side}, median`, median(times), "ms");
}
