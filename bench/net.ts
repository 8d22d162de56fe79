// Making and solving Net boards, against Simon Tatham's Net (Debian's sgt-puzzles). SGT_NET names it if it is elsewhere.
import { readBoards } from "../src/formats/boards/boards.ts";
import { area } from "../src/pipes/grid.ts";
import { EAST, SOUTH, shapeOf } from "../src/pipes/side.ts";
import { finish } from "../src/pipes/work.ts";
import type { NetBoard } from "../src/turning/board.ts";
import { faultsOf } from "../src/turning/net/faults.ts";
import { netHint } from "../src/turning/net/hint.ts";
import { make, runPinned, solved } from "./net-boards.ts";
import { cpuTimed, median, report, timed } from "./report.ts";

const PEER = process.env.SGT_NET ?? "/usr/games/sgt-net";
const COUNT = 20;
const MANY = 100;

const boardsIn = (text: string) => readBoards(text).map(({ board }) => board as NetBoard);

function shareOf(shape: string, boards: NetBoard[]): number {
  const shapes = boards.flatMap(({ tiles }) => Array.from(tiles, shapeOf));
  return (100 * shapes.filter((one) => one === shape).length) / shapes.length;
}

/** How far pipes lean towards upright or level in blocks of 20x20: the root mean square, in points from a half. */
function grainOf(solutions: NetBoard[]): number {
  const leans = solutions.flatMap(({ tiles }) =>
    Array.from({ length: 25 }, (_, block) => {
      const masks = tiles.filter((_, at) => Math.floor(at / 2000) * 5 + Math.floor((at % 100) / 20) === block);
      const [upright, level] = [SOUTH, EAST].map((side) => masks.filter((mask) => mask & side).length);
      return (100 * upright) / (upright + level) - 50;
    }),
  );
  return Math.hypot(...leans) / Math.sqrt(leans.length);
}

/** The share of 4x4 blocks that are the same as an earlier one. */
function repeatsIn(solutions: NetBoard[]): number {
  const blocks = solutions.flatMap(({ tiles }) =>
    Array.from({ length: 625 }, (_, block) => {
      const corner = Math.floor(block / 25) * 400 + (block % 25) * 4;
      return [0, 100, 200, 300].map((row) => tiles.subarray(corner + row, corner + row + 4)).join();
    }),
  );
  return 100 * (1 - new Set(blocks).size / blocks.length);
}

function againstPeer(wrap: boolean): void {
  const name = wrap ? "100x100 wrapping" : "100x100";
  const peer = runPinned(PEER, ["--generate", `${COUNT}`, wrap ? "100x100w" : "100x100"]);
  const order = `generate net --size 100x100 --difficulty medium --count ${COUNT} --to id${wrap ? " --wrap" : ""}`;
  const runs = [1, 2, 3, 4, 5].map((seed) =>
    runPinned(process.execPath, ["dist/cli.js", ...order.split(" "), `--seed=${seed}`]),
  );
  const time = median(runs.map(({ time }) => time));
  report(`Generate ${COUNT} of ${name}: sgt-net, on one core`, peer.time, "ms");
  report(`Generate ${COUNT} of ${name}: Spillway, median of 5`, time, "ms");
  report("  sgt-net's time over Spillway's", peer.time / time, "x", { atLeast: 20 });
  // Node's start and its compiling are paid once, however many boards there are.
  const many = runPinned(process.execPath, ["dist/cli.js", ...order.split(" "), "--seed=many", `--count=${MANY}`]);
  report(`  the same per board, when Spillway makes ${MANY}`, (peer.time / COUNT / many.time) * MANY, "x", {
    atLeast: 40,
  });

  const [theirs, ours] = [boardsIn(peer.stdout), boardsIn(runs[0].stdout)];
  const [theirSolutions, ourSolutions] = [theirs.map(solved), ours.map(solved)];
  const solving = median(theirs.map((board) => cpuTimed(() => solved(board))));
  report(`Solve sgt-net's ${name} and prove it unique, median`, solving, "ms");
  report("  sgt-net's time to generate one over that", peer.time / COUNT / solving, "x", { atLeast: 100 });

  for (const shape of ["stub", "straight", "elbow", "tee"]) {
    const [share, theirShare] = [shareOf(shape, ours), shareOf(shape, theirs)];
    const label = `Share of ${shape}s, ${share.toFixed(1)}%, off sgt-net's ${theirShare.toFixed(1)}% by`;
    report(label, Math.abs(share - theirShare), "points", { atMost: 2 });
  }
  report("Grain, over sgt-net's", grainOf(ourSolutions) / grainOf(theirSolutions), "x", { atMost: 1.15 });
  report("Repeated 4x4 blocks, beyond sgt-net's", repeatsIn(ourSolutions) - repeatsIn(theirSolutions), "points", {
    atMost: 0.5,
  });
}

/** What play asks for on the largest board: faults within a frame, and a hint within a tenth of a second. */
function inPlay(): void {
  const board = make(100, { wrap: true, difficulty: "hard" });
  const { tiles } = solved(board);
  const locked = new Uint8Array(area(board.grid));
  const nearlyDone = { ...board, tiles: tiles.map((mask, at) => (at < 9900 ? mask : board.tiles[at])) };
  const typical = (call: () => unknown) => median(Array.from({ length: 21 }, () => timed(call)));
  const [marking, hinting] = [
    typical(() => faultsOf(nearlyDone)),
    typical(() => finish(netHint({ start: board, board: nearlyDone, locked }, tiles))),
  ];
  report("Mark the faults of a nearly solved hard 100x100", marking, "ms", { atMost: 8 });
  report("Find it a hint", hinting, "ms", { atMost: 100 });
}

for (const wrap of [false, true]) againstPeer(wrap);
inPlay();
