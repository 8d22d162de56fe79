// The largest board, read and written in each format, beside the engine's own JSON on the same million tiles.
import { FORMATS, readBoard, writeBoard } from "../src/formats/boards/boards.ts";
import { Random } from "../src/pipes/random.ts";
import type { NetBoard } from "../src/turning/board.ts";
import { median, report, timed } from "./report.ts";

const random = new Random(1);
const tiles = Uint8Array.from({ length: 1e6 }, () => 1 + random.below(14));
const board: NetBoard = { mode: "net", grid: { width: 1000, height: 1000, wrap: false }, tiles };
const typical = (call: () => unknown) => median(Array.from({ length: 5 }, () => timed(call)));

const list = [...tiles];
const baseline = typical(() => JSON.parse(JSON.stringify(list)));
report("A million numbers through JSON.stringify and JSON.parse", baseline, "ms");
for (const format of FORMATS) {
  const text = writeBoard(board, format);
  for (const [verb, call] of Object.entries({
    Reading: () => readBoard(text),
    Writing: () => writeBoard(board, format),
  })) {
    report(`${verb} 1000x1000 as ${format}`, typical(call) / baseline, "x that", { atMost: 5 });
  }
}
