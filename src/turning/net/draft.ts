import { type Grid, NOWHERE, type Square, squareAt } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { limbCount, SIDES, type Side } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { Difficulty } from "../board.ts";
import { type Links, linked, linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { BATCH, ponder, progressOf, reason, STRIDE } from "./reason.ts";
import { growTree, limbToGiveUp, raiseWalls, toggle } from "./tree.ts";
import { isSettled, only } from "./ways.ts";

/** Each pass leaves about a fifth as many sticking points, so a draft that needs more than this is going in circles. */
const MOST_PASSES = 30;
/** What is still stuck after this many passes is stubborn, and is shaken up more widely. */
const GENTLE_PASSES = 3;
/** How many swings are tried at one distance from a sticking point before going further out, and how many in all. */
const PATIENCE = 64;
const MOST_TRIES = 400;

/** A solved board in the making. */
export class Draft {
  readonly tiles: Uint8Array;
  readonly grid: Grid & { walls?: Uint8Array };
  private passes = 0;

  /** `links` are those of the grid before it has walls. */
  constructor(
    grid: Grid,
    private readonly links: Links,
    walls: number,
    private readonly random: Random,
  ) {
    this.tiles = growTree(links, squareAt(grid, grid.width >> 1, grid.height >> 1), random);
    this.grid = walls > 0 ? { ...grid, walls: raiseWalls(links, this.tiles, walls, random) } : grid;
  }

  /** Mends the tree until reasoning within a limit solves it. Returns its grade, or nothing if it would not mend. */
  *finish(limit: Difficulty): Work<Difficulty | undefined> {
    let notes: Notes | undefined;
    for (; this.passes < MOST_PASSES; this.passes++) {
      notes = this.grid.walls ? new Notes(linksOf(this.grid)) : (notes ?? new Notes(this.links));
      const { grade, unsettled } = yield* reason(notes.start(this.tiles), limit);
      if (unsettled.length === 0) return grade;
      yield* this.mend(notes, unsettled, limit);
    }
    return undefined;
  }

  /** Wherever the solver sticks, changes the tree there and gives it the answer, so one pass finds every such place. */
  private *mend(notes: Notes, unsettled: Square[], limit: Difficulty): Work<void> {
    let steps = 0;
    const answers = this.tiles.slice();
    for (const square of unsettled) {
      while (!isSettled(notes.ways[square])) {
        if (!ponder(notes, square, limit)) {
          this.reshape(notes, square);
          notes.keep(square, only(answers[square]));
        }
        while (notes.follow(STRIDE)) yield progressOf(notes);
        if (++steps % BATCH === 0) yield progressOf(notes);
      }
    }
  }

  /**
   * It is stubs and tees that stick: an elbow or a straight is settled by any two sides at a corner. So a neighbour's
   * limb is swung round, to give the stuck tile a limb or take one away. Failing that, an unsettled tile nearby will
   * do, and failing that any swing is made, to open the way for one that helps.
   */
  private reshape(notes: Notes, stuck: Square): void {
    const { links, tiles, random } = this;
    const sticks = (square: Square) => !isSettled(notes.ways[square]) && limbCount(tiles[square]) !== 2;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const haste = Math.floor(tries / PATIENCE) + (this.passes < GENTLE_PASSES ? 0 : random.below(4));
      const square = this.stray(stuck, random.below(haste + 1));
      const to = random.pick(SIDES);
      const from = limbToGiveUp(links, tiles, square, to, random.below(2) ? 1 : -1, 32 + tries * 8);
      if (!from) continue;
      const reshaped = [linked(links, square, from), linked(links, square, to)];
      const helps = haste > 0 ? reshaped.some(sticks) : reshaped.includes(stuck);
      if (helps || haste > 1) this.swing(square, from, to);
      if (helps) return;
    }
  }

  /** A square one random step away, and so many more. */
  private stray(from: Square, more: number): Square {
    const next = linked(this.links, from, this.random.pick(SIDES));
    const square = next === NOWHERE ? from : next;
    return more > 0 ? this.stray(square, more - 1) : square;
  }

  private swing(square: Square, from: Side, to: Side): void {
    const { walls } = this.grid;
    // A wall in the way changes places with the limb.
    for (const masks of walls && walls[square] & to ? [this.tiles, walls] : [this.tiles]) {
      toggle(this.links, masks, square, from);
      toggle(this.links, masks, square, to);
    }
  }
}
