// Whether a million tiles cost much more each than ten thousand do, at worst. It takes a few minutes.
import { DIFFICULTIES, type Difficulty } from "../src/turning/board.ts";
import { make, runPinned, solved } from "./net-boards.ts";
import { cpuTimed, median, report } from "./report.ts";

const SAY_PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

/** The first has a place that can only be mended by opening a very long loop. */
const SEEDS = ["220428327", ...Array.from({ length: 29 }, (_, seed) => `scale ${seed}`)];
/** Small boards are made between the large ones, so that both meet the same machine. */
const SMALL = 10;

function atScale(difficulty: Difficulty, wrap: boolean, seeds: readonly string[]): void {
  const runs = seeds.map((seed) => ({
    small: cpuTimed(() =>
      Array.from({ length: SMALL }, (_, n) => make(100, { seed: `${seed} ${n}`, difficulty, wrap })),
    ),
    large: cpuTimed(() => make(1000, { seed, difficulty, wrap })),
  }));
  const usual = (median(runs.map(({ small }) => small)) * 100) / SMALL;
  const ratios = runs.map(({ large }) => large / usual);
  const name = `${difficulty}${wrap ? " wrapping" : ""} 1000x1000`;
  report(`Generate ${name}, per tile, over 100x100: median`, median(ratios), "x");
  report(`  worst of ${seeds.length} seeds`, Math.max(...ratios), "x", { atMost: 3 });
}

function solvingAndMemory(wrap: boolean): void {
  const name = wrap ? "1000x1000 wrapping" : "1000x1000";
  const small = Array.from({ length: 30 }, (_, n) => make(100, { seed: `${n}`, wrap }));
  const large = make(1000, { wrap });
  const each = median(small.map((board) => cpuTimed(() => solved(board))));
  const solving = median([0, 1, 2].map(() => cpuTimed(() => solved(large))));
  report(`Solve ${name}, per tile, over 100x100`, solving / each / 100, "x", { atMost: 3 });

  const measured = (command: string, input?: string) =>
    runPinned(process.execPath, ["--import", SAY_PEAK, "dist/cli.js", ...command.split(" ")], input);
  const made = measured(`generate net --size 1000x1000 --difficulty medium --seed bench${wrap ? " --wrap" : ""}`);
  report("  peak memory of generate", Number(made.stderr) / 1024, "MB", { atMost: 500 });
  report("  peak memory of solve", Number(measured("solve", made.stdout).stderr) / 1024, "MB", { atMost: 500 });
}

for (const wrap of [false, true]) solvingAndMemory(wrap);
for (const difficulty of DIFFICULTIES) atScale(difficulty, false, SEEDS);
atScale("medium", true, SEEDS.slice(0, 5));
