import { writeCode } from "../../src/formats/links/link.ts";
import { meshOf } from "../../src/pipes/mesh.ts";
import type { TilingName } from "../../src/pipes/tilings.ts";
import { finish } from "../../src/pipes/work.ts";
import { generateNet } from "../../src/turning/net/generate.ts";
import { solveNet } from "../../src/turning/net/solve.ts";

export function netPuzzle(seed: string, side: number, grid?: TilingName) {
  const size = { width: side, height: side };
  const { board } = finish(generateNet({ seed, size, grid, difficulty: "easy", wrap: false, walls: 0 }));
  const solved = finish(solveNet(board)).board;
  if (!solved) throw new Error("A generated Net has no solution.");
  return { board, solved };
}

/** The code of a Net with all but its first tile right, so that nearly all of it is wet. */
export function nearlySolved(side: number, grid?: TilingName): string {
  const { solved } = netPuzzle("bench", side, grid);
  return writeCode({
    board: { ...solved, tiles: solved.tiles.with(0, meshOf(solved.grid).turn(0, solved.tiles[0], 1)) },
    deal: 0,
  });
}
