import { area, type Size } from "../../pipes/grid.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import { turn } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import { DIFFICULTIES, type Difficulty, type NetBoard, type Tiles } from "../board.ts";
import { Draft } from "./draft.ts";
import { linksOf } from "./links.ts";
import { Notes } from "./notes.ts";

export const NET_SIZE: Size = { width: 7, height: 7 };

export interface NetOrder {
  readonly seed: string;
  /** At least 3x3. */
  readonly size: Size;
  readonly difficulty: Difficulty;
  readonly wrap: boolean;
  /** The share of the possible walls to put up, from 0 to 1. */
  readonly walls: number;
}

/** How many drafts, and how many tiles in all, are tried for the difficulty ordered before the nearest will do. */
const MOST_DRAFTS = 10_000;
const MOST_TILES = 400_000;

/** A scrambled board with exactly one solution, and its difficulty: that ordered, or the nearest below it found. */
export function* generateNet(order: NetOrder): Work<{ board: NetBoard; difficulty: Difficulty }> {
  const random = new Random(seedOf(order.seed));
  const grid = { width: order.size.width, height: order.size.height, wrap: order.wrap };
  const links = linksOf(grid);
  const notes = new Notes(links);
  let best: Draft | undefined;
  let rank = -1;
  // Where a medium board can be had at all, it comes far sooner than a hard one.
  const drafts = () => Math.min(MOST_DRAFTS, MOST_TILES / area(grid)) / (rank > 0 ? 1 : 5);
  for (let tried = 0; !best || (tried < drafts() && DIFFICULTIES[rank] !== order.difficulty); tried++) {
    const draft = new Draft(grid, links, wallCount(order), random);
    const grade = yield* draft.finish(order.difficulty, notes);
    if (grade && DIFFICULTIES.indexOf(grade) > rank) [best, rank] = [draft, DIFFICULTIES.indexOf(grade)];
    if (tried % 16 === 15) yield Math.min(1, tried / drafts());
  }
  const board = { mode: "net", grid: best.grid, tiles: scrambled(best.tiles, random) } as const;
  return { board, difficulty: DIFFICULTIES[rank] };
}

function wallCount({ size, wrap, walls, difficulty }: NetOrder): number {
  const places = wrap ? area(size) + 1 : (size.width - 1) * (size.height - 1);
  // With no border, the easy rules need somewhere else to start.
  const least = wrap && difficulty === "easy" ? Math.sqrt(area(size)) / 2 : 0;
  return Math.ceil(Math.max(least, walls * places));
}

function scrambled(solution: Tiles, random: Random): Tiles {
  const tiles = solution.map((mask) => turn(mask, random.below(4)));
  return tiles.some((mask, square) => mask !== solution[square]) ? tiles : scrambled(solution, random);
}
