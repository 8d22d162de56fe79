import { type Grid, NOWHERE, type Square, squareAt } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { limbCount, SIDES } from "../../pipes/side.ts";
import type { Work } from "../../pipes/work.ts";
import type { Difficulty } from "../board.ts";
import { type Links, linked, linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { BATCH, ponder, progressOf, reason, STRIDE } from "./reason.ts";
import { bestSwing, type Swing } from "./swing.ts";
import { growTree, raiseWalls, toggle } from "./tree.ts";
import { isSettled, only } from "./ways.ts";

/** Each pass leaves about a tenth as many sticking points, so a draft that needs more than this is going in circles. */
const MOST_PASSES = 30;
const LEFT_AFTER_A_PASS = 0.7;
/** What is still stuck after this many passes is stubborn, and is shaken up more widely. */
const GENTLE_PASSES = 2;
/** How many tiles near a sticking point are tried before any may be changed, and how many in all. */
const PATIENCE = 24;
const MOST_TRIES = 48;
/** How far from it they may be, and how long a walk the first swing may take to find. */
const STRAY = 4;
const WALK = 32;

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
  *finish(limit: Difficulty, unwalled: Notes): Work<Difficulty | undefined> {
    for (; this.passes < MOST_PASSES; this.passes++) {
      const pass = this.pass(this.grid.walls ? new Notes(linksOf(this.grid)) : unwalled, limit);
      let step = pass.next();
      // How many passes it will take is not known, so each counts for a share of what is left.
      for (; !step.done; step = pass.next()) yield 1 - LEFT_AFTER_A_PASS ** (this.passes + step.value);
      if (step.value) return step.value;
    }
    return undefined;
  }

  /**
   * Returns the grade if the solver never sticks. Wherever it does, changes the tree there and gives it the answer,
   * so that one pass finds every such place.
   */
  private *pass(notes: Notes, limit: Difficulty): Work<Difficulty | undefined> {
    const { grade, unsettled } = yield* reason(notes.start(this.tiles), limit);
    if (unsettled.length === 0) return grade;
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
    return undefined;
  }

  /**
   * It is stubs and tees that stick, since an elbow or a straight is settled by any two sides at a corner. So one at
   * or near the sticking point gains a limb or loses one. If none can, other tiles are changed until one can.
   */
  private reshape(notes: Notes, stuck: Square): void {
    const { links, tiles, random } = this;
    const start = this.passes < GENTLE_PASSES ? 0 : PATIENCE;
    for (let tries = start; tries < MOST_TRIES; tries++) {
      const square = this.stray(stuck, random.below(Math.min(tries, STRAY) + 1));
      const helps = !isSettled(notes.ways[square]) && limbCount(tiles[square]) !== 2;
      if (!helps && tries < PATIENCE) continue;
      const swing = bestSwing(links, tiles, square, random.pick(SIDES), WALK * (tries + 1));
      if (swing) this.make(swing);
      if (swing && helps) return;
    }
  }

  /** A square so many random steps away. */
  private stray(from: Square, steps: number): Square {
    if (steps === 0) return from;
    const next = linked(this.links, from, this.random.pick(SIDES));
    return this.stray(next === NOWHERE ? from : next, steps - 1);
  }

  private make({ pivot, from, to }: Swing): void {
    const { walls } = this.grid;
    // A wall in the way changes places with the limb.
    for (const masks of walls && walls[pivot] & to ? [this.tiles, walls] : [this.tiles]) {
      toggle(this.links, masks, pivot, from);
      toggle(this.links, masks, pivot, to);
    }
  }
}
