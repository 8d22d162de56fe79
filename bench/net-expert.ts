// How soon an expert Net comes, and how soon a small board comes or settles for the nearest grade.
import { TILING_NAMES } from "../src/pipes/tilings.ts";
import { finish } from "../src/pipes/work.ts";
import { NET_DIFFICULTIES } from "../src/turning/board.ts";
import { generateNet, type NetOrder } from "../src/turning/net/generate.ts";
import { tileCount } from "../src/turning/water.ts";
import { median, processorTime, report } from "./report.ts";

const SEEDS = 15;

function made(order: Omit<NetOrder, "walls">) {
  const began = processorTime();
  const { board, difficulty } = finish(generateNet({ ...order, walls: 0 }));
  return { order, time: processorTime() - began, met: difficulty === order.difficulty, tiles: tileCount(board) };
}

for (const grid of TILING_NAMES) {
  const size = { width: 15, height: 15 };
  const boards = Array.from({ length: SEEDS }, (_, seed) =>
    made({ seed: `expert ${seed}`, grid, size, difficulty: "expert", wrap: false }),
  );
  const name = `Expert ${grid} 15x15 (${boards.filter(({ met }) => met).length} of ${SEEDS} are), median`;
  report(name, median(boards.map(({ time }) => time)), "ms", { atMost: 1000 });
}

const large = made({ seed: "expert", size: { width: 100, height: 100 }, difficulty: "expert", wrap: false });
report(`Expert square 100x100${large.met ? "" : " (it is not)"}`, large.time, "ms");

// Tiny and narrow boards are the ones that cannot have a grade, and so are searched longest.
const SIZES = [
  [3, 3],
  [3, 30],
  [3, 110],
  [19, 19],
];
const small = TILING_NAMES.flatMap((grid) =>
  SIZES.flatMap(([width, height]) =>
    NET_DIFFICULTIES.flatMap((difficulty) =>
      [false, true].map((wrap) => made({ seed: "small", grid, size: { width, height }, difficulty, wrap })),
    ),
  ),
).filter(({ tiles }) => tiles < 1000);
const [{ order, time }] = small.toSorted((one, other) => other.time - one.time);
const slowest = `${order.difficulty} ${order.grid} ${order.size.width}x${order.size.height}`;
report(`The slowest of ${small.length} boards under 1,000 tiles (${slowest})`, time, "ms", { atMost: 1000 });
