// Whether any tiling costs much more per tile than squares do, or grows worse with size.
import { gridOn, meshOf } from "../src/pipes/mesh.ts";
import { TILING_NAMES, type TilingName } from "../src/pipes/tilings.ts";
import { DIFFICULTIES, type Difficulty, type NetBoard } from "../src/turning/board.ts";
import { make, solved } from "./net-boards.ts";
import { cpuTimed, median, report } from "./report.ts";

/** The processor's time per tile to make and to solve boards of about so many tiles: the median of some seeds. */
function costOf(grid: TilingName, difficulty: Difficulty, tiles: number, seeds: number): number[] {
  let side = 3;
  while (meshOf(gridOn(grid, { width: side, height: side }, false)).count < tiles) side++;
  const boards: NetBoard[] = [];
  const making = Array.from({ length: seeds }, (_, n) =>
    cpuTimed(() => boards.push(make(side, { grid, difficulty, seed: `tiling ${n}` }))),
  );
  const solving = boards.map((board) => cpuTimed(() => solved(board)));
  return [making, solving].map((times) => median(times) / boards[0].tiles.length);
}

// One solver serves them all, so it is measured as it runs once it has met them all.
for (const grid of TILING_NAMES) for (const difficulty of DIFFICULTIES) costOf(grid, difficulty, 10_000, 1);

for (const grid of TILING_NAMES.slice(1)) {
  for (const difficulty of DIFFICULTIES) {
    const [squares, small] = (["square", grid] as const).map((name) => costOf(name, difficulty, 10_000, 7));
    const large = costOf(grid, difficulty, 100_000, 3);
    for (const [task, verb] of ["Generate", "Solve"].entries()) {
      report(`${verb} ${difficulty} ${grid}, per tile, over squares`, small[task] / squares[task], "x", { atMost: 5 });
      report("  100,000 tiles over 10,000", large[task] / small[task], "x", { atMost: 2 });
    }
  }
}
