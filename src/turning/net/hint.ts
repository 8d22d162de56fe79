import type { Work } from "../../pipes/work.ts";
import type { NetBoard, Tiles } from "../board.ts";
import type { Hint } from "../hint.ts";

// biome-ignore lint/correctness/useYield: quick
export function* netHint(board: NetBoard, locked: Readonly<Uint8Array>, solution: Tiles): Work<Hint | undefined> {
  const wrong = [...solution.keys()].filter((square) => board.tiles[square] !== solution[square]);
  const square = wrong.find((square) => locked[square]) ?? wrong.at(0);
  if (square === undefined) return undefined;
  return { why: locked[square] ? "locked" : "searched", square, mask: solution[square], objections: [], involved: [] };
}
