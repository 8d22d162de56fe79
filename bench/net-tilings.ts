// Whether any tiling costs much more per tile than squares do, or grows worse with size.
// Measures every tiling, or only those named: node scripts/run.js bench/net-tilings.ts triangular
import { gridOn, meshOf } from "../src/pipes/mesh.ts";
import { TILING_NAMES, type TilingName } from "../src/pipes/tilings.ts";
import { DIFFICULTIES, type Difficulty, type NetBoard } from "../src/turning/board.ts";
import { make, solved } from "./net-boards.ts";
import { cpuTimed, median, report } from "./report.ts";

const ROUNDS = 5;

/** The processor's time per tile to make a board of about so many tiles, and to solve it. */
function costOf(grid: TilingName, difficulty: Difficulty, tiles: number, seed: string): number[] {
  let side = 3;
  while (meshOf(gridOn(grid, { width: side, height: side }, false)).count < tiles) side++;
  const boards: NetBoard[] = [];
  const times = [
    cpuTimed(() => boards.push(make(side, { grid, difficulty, seed }))),
    cpuTimed(() => solved(boards[0])),
  ];
  return times.map((time) => time / boards[0].tiles.length);
}

// One solver serves them all, so it is measured as it runs once it has met them all.
for (const grid of TILING_NAMES) for (const difficulty of DIFFICULTIES) costOf(grid, difficulty, 10_000, "warm");

const asked = process.argv.slice(2);
for (const grid of TILING_NAMES.slice(1).filter((name) => asked.length === 0 || asked.includes(name))) {
  for (const difficulty of DIFFICULTIES) {
    // Each ratio is of boards made one after the other, so that both meet the same machine.
    const rounds = Array.from({ length: ROUNDS }, (_, round) => ({
      squares: costOf("square", difficulty, 10_000, `tiling ${round}`),
      small: costOf(grid, difficulty, 10_000, `tiling ${round}`),
      large: costOf(grid, difficulty, 100_000, `tiling ${round}`),
    }));
    for (const [task, verb] of ["Generate", "Solve"].entries()) {
      const overSquares = median(rounds.map(({ small, squares }) => small[task] / squares[task]));
      const overSmall = median(rounds.map(({ large, small }) => large[task] / small[task]));
      report(`${verb} ${difficulty} ${grid}, per tile, over squares`, overSquares, "x", { atMost: 5 });
      report("  100,000 tiles over 10,000", overSmall, "x", { atMost: 2 });
    }
  }
}
