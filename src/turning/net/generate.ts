import { type Grid, type Size, wallsOf } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import { Random, seedOf } from "../../pipes/random.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import { partOf, type Work } from "../../pipes/work.ts";
import {
  atMostHard,
  NET_DIFFICULTIES,
  type NetBoard,
  type NetDifficulty,
  type Outline,
  type Puzzle,
  type Tiles,
  USUAL_BRANCHING,
} from "../board.ts";
import { firstSource, isSolved, tileCount } from "../water.ts";
import { NetDraft } from "./draft.ts";
import { loopsImplied } from "./faults.ts";
import { graphOf } from "./graph.ts";
import { hardenOnce, hardenThroughout } from "./harden.ts";
import { outlinePlaces } from "./outline.ts";
import { growTree, raiseWalls } from "./tree.ts";

/** What to fill a board with. */
export interface Filling {
  readonly seed: string;
  readonly difficulty: NetDifficulty;
  /** The share of the possible walls to put up, from 0 to 1. */
  readonly walls: number;
  /** From 0 for long corridors to 1 for many branches. */
  readonly branching?: number;
}

export interface NetOrder extends Filling {
  readonly grid?: TilingName;
  /** At least 3x3. */
  readonly size: Size;
  readonly wrap: boolean;
  readonly outline?: Outline;
}

/** A board with exactly one solution, and the hardest kind of reasoning that it needs. */
export interface Graded {
  readonly board: NetBoard;
  readonly difficulty: NetDifficulty;
}

/** How many drafts, and how many tiles in all, are tried for the difficulty ordered before the nearest will do. */
const MOST_DRAFTS = 10_000;
const MOST_TILES = 400_000;
/** The solver's effort that may go on that search, or on the first board of all: so much, and so much more a tile. */
const EFFORT = { base: 3_000_000, perTile: 2000, perExpertTile: 14_000 };
/** On some tilings a hard board seldom comes by chance. After so many tiles without one, drafts are made hard. */
const BY_CHANCE = 5000;
/** How many times one draft is hardened, and how many times all of them together. */
const ROUNDS = 8;
const MOST_ROUNDS = 40;
/** A site has more suppositions by itself than in its board, so it is given this many times its share, and more each round. */
const SURPLUS = { first: 1.25, more: 0.125 };
/** How many drafts in a row may fail to mend before walls are put up, though none were ordered. */
const MOST_FAILURES = 10;

/** A scrambled board of the difficulty ordered, or else of the nearest found. */
export function* generateNet(order: NetOrder): Work<Graded> {
  const grid = gridOn(order.grid ?? "square", order.size, order.wrap);
  const { board, difficulty } = yield* fillOutline(grid, outlinePlaces(meshOf(grid), order.outline), order);
  return { board: scrambled(board, order.seed), difficulty };
}

/** A solved board with a tile in each of the `places` that is not 0. They must be two or more, and in one piece. */
export function* fillOutline(grid: Grid, places: Tiles, filling: Filling): Work<Graded> {
  const { seed, difficulty, branching = USUAL_BRANCHING } = filling;
  const random = new Random(seedOf(seed));
  const outline = { mode: "net", grid, tiles: places } as const;
  const [count, root] = [tileCount(outline), firstSource(outline)];
  const open = graphOf(meshOf(grid), places);
  const draft = new NetDraft(graphOf(meshOf(grid), places), count, random);
  // With no border, the easy rules need somewhere else to start.
  const fewestWalls = grid.wrap && count === places.length && difficulty === "easy" ? Math.sqrt(count) / 2 : 0;
  const limit = atMostHard(difficulty);
  const allowance = EFFORT.base + count * (difficulty === "expert" ? EFFORT.perExpertTile : EFFORT.perTile);
  const shortfall = (grade?: NetDifficulty) => rankOf(difficulty) - rankOf(grade);
  let best: Graded | undefined;
  let rounds = 0;

  /** Finishes the draft in hand, and hardens it if it `mayHarden` and falls short. Returns whether it would mend. */
  function* refine(walled: Grid, mayHarden: boolean): Work<boolean> {
    let grade = yield* partOf(draft.finish(limit), 0, difficulty === "expert" ? 0.05 : 1);
    const mended = grade !== undefined;
    for (let round = 0; grade; round++) {
      if (!best || Math.abs(shortfall(grade)) < Math.abs(shortfall(best.difficulty))) {
        best = { board: { mode: "net", grid: walled, tiles: draft.tiles.slice() }, difficulty: grade };
      }
      if (!mayHarden || shortfall(grade) <= 0 || draft.isSpent || round === ROUNDS || rounds++ >= MOST_ROUNDS) break;
      const hardening =
        difficulty === "expert" ? hardenThroughout(draft, SURPLUS.first + round * SURPLUS.more) : hardenOnce(draft);
      const done = 1 - 0.95 / 4 ** (round + 1);
      yield* partOf(hardening, 1 - 0.95 / 4 ** round, done);
      grade = yield* partOf(draft.finish(limit), done, done);
    }
    return mended;
  }

  // Where a medium board can be had at all, it comes far sooner than a hard one.
  const drafts = () => Math.min(MOST_DRAFTS, MOST_TILES / count) / (rankOf(best?.difficulty) > 0 ? 1 : 5);
  draft.allow(allowance);
  for (let tried = 0, failures = 0; !best || (tried < drafts() && best.difficulty !== difficulty); tried++) {
    const hopeless = failures >= MOST_FAILURES || draft.isSpent;
    if (best && hopeless) break;
    draft.tiles.set(growTree(open, root, branching, random));
    // Walls everywhere leave any tree one way to lie.
    const share = hopeless ? 1 : filling.walls;
    const walls = share || fewestWalls ? raiseWalls(open, draft.tiles, share, fewestWalls, random) : undefined;
    draft.graph.barred.set(walls?.map((walled, square) => walled | open.barred[square]) ?? open.barred);
    const walled = walls ? { ...grid, walls: walls.map((sides, square) => sides | wallsOf(grid, square)) } : grid;
    const isDue = difficulty === "expert" || (difficulty === "hard" && (tried + 1) * count >= BY_CHANCE);
    const mended = yield* refine(walled, isDue && share < 1);
    failures = mended && !hopeless ? 0 : failures + 1;
    if (!mended || tried % 16 === 15) yield Math.min(1, tried / drafts());
  }
  return best;
}

function rankOf(difficulty: NetDifficulty | undefined): number {
  return difficulty ? NET_DIFFICULTIES.indexOf(difficulty) : -1;
}

/**
 * A solved board with a few limbs moved wherever reasoning sticks, so that it has one solution. Undefined if it is not
 * a solved tree, or cannot be mended.
 */
export function* mendNet(solved: NetBoard, seed: string): Work<NetBoard | undefined> {
  if (!isSolved(solved) || loopsImplied(solved.tiles) !== 0) return undefined;
  const draft = new NetDraft(graphOf(meshOf(solved.grid), solved.tiles), tileCount(solved), new Random(seedOf(seed)));
  draft.tiles.set(solved.tiles);
  return (yield* draft.finish("hard")) && { ...solved, tiles: draft.tiles };
}

/** A multiple of every tile's number of sides. */
const EVERY_TURN = 24;

/** A board with each tile turned at random. It is not left solved, unless no tile can be turned. */
export function scrambled<Board extends Puzzle>(board: Board, seed: string): Board {
  const random = new Random(seedOf(`scramble ${seed}`));
  const mesh = meshOf(board.grid);
  let tiles: Tiles;
  // Some boards are solved however they lie, such as a Tap board with crosses all the way from its tap to its drain.
  let tries = 100;
  do tiles = board.tiles.map((mask, square) => mesh.turn(square, mask, random.below(EVERY_TURN)));
  while (isSolved({ ...board, tiles }) && --tries > 0);
  return { ...board, tiles };
}
