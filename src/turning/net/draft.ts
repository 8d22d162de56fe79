import { type Grid, type Square, squareAt } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { finish, type Work } from "../../pipes/work.ts";
import type { Difficulty } from "../board.ts";
import { type Links, linksOf } from "./links.ts";
import { Notes } from "./notes.ts";
import { openPatch } from "./patch.ts";
import { BATCH, ponder, progressOf, reason, STRIDE, skipSettled } from "./reason.ts";
import { reshape, type Tree } from "./reshape.ts";
import { growTree, raiseWalls } from "./tree.ts";
import { only } from "./ways.ts";

/** Each pass leaves about a tenth as many sticking points, so a draft that needs more than this is going in circles. */
const MOST_PASSES = 30;
const LEFT_AFTER_A_PASS = 0.5;
/** On a board of up to so many tiles, another pass costs no more than rechecking in patches, and needs no pause. */
const SMALL_BOARD = 1000;
/** How many tiles a patch has: all within 8 steps, or within 16 once small patches have missed something. */
const SMALL_PATCH = 145;
const LARGE_PATCH = 545;
/** How many times a place is rechecked after one pass, and how many patches are solved between pauses. */
const MOST_ROUNDS = 8;
const PATCHES = 32;

/** A solved board in the making. */
export class Draft implements Tree {
  readonly tiles: Uint8Array;
  readonly grid: Grid & { walls?: Uint8Array };
  private passes = 0;

  constructor(
    grid: Grid,
    readonly links: Links,
    walls: number,
    readonly random: Random,
  ) {
    this.tiles = growTree(links, squareAt(grid, grid.width >> 1, grid.height >> 1), random);
    this.grid = walls > 0 ? { ...grid, walls: raiseWalls(links, this.tiles, walls, random) } : grid;
  }

  /** Mends the tree until reasoning within a limit solves it. Returns its grade, or nothing if it would not mend. */
  *finish(limit: Difficulty, unwalled: Notes): Work<Difficulty | undefined> {
    for (; this.passes < MOST_PASSES; this.passes++) {
      const pass = this.pass(unwalled, limit);
      let step = pass.next();
      // How many passes it will take is not known, so each counts for a share of what is left.
      for (; !step.done; step = pass.next()) yield 1 - LEFT_AFTER_A_PASS ** (this.passes + step.value);
      if (step.value) return step.value;
      if (this.tiles.length > SMALL_BOARD) yield 1 - LEFT_AFTER_A_PASS ** (this.passes + 1);
    }
    return undefined;
  }

  /** Returns the grade if the solver never sticks, and otherwise mends the tree wherever it does. */
  private *pass(unwalled: Notes, limit: Difficulty): Work<Difficulty | undefined> {
    const notes = this.grid.walls ? new Notes(linksOf(this.grid)) : unwalled;
    const { grade, unsettled } = yield* reason(notes.start(this.tiles, true), limit);
    if (unsettled.length === 0) return grade;
    const mended = yield* this.mend(notes, unsettled, limit, this.passes);
    // The first pass mends so many places that their patches would cover the board.
    if (this.passes > 0 && this.tiles.length > SMALL_BOARD) yield* this.recheck(unwalled, mended, limit);
    return undefined;
  }

  /**
   * Wherever the solver sticks, changes the tree and gives it the answer, so that it goes on to find every such place.
   * Returns them. `round` is how many times they may have been mended before.
   */
  private *mend(notes: Notes, unsettled: Square[], limit: Difficulty, round: number): Work<Square[]> {
    let steps = 0;
    const mended: Square[] = [];
    const answers = unsettled.map((square) => this.tiles[square]);
    for (let at = 0; at < unsettled.length; at = skipSettled(notes, unsettled, at)) {
      const square = unsettled[at];
      if (!ponder(notes, square, limit)) {
        reshape(this, notes, square, round);
        mended.push(square);
        notes.keep(square, only(answers[at]));
      }
      while (notes.follow(STRIDE)) yield progressOf(notes);
      if (++steps % BATCH === 0) yield progressOf(notes);
    }
    return mended;
  }

  /** About one mend in ten fails or makes a new sticking point. Solving a patch round each finds most without a pass. */
  private *recheck(notes: Notes, mended: Square[], limit: Difficulty): Work<void> {
    const size = this.passes === 1 ? SMALL_PATCH : LARGE_PATCH;
    let squares = mended;
    for (let round = 1; round <= MOST_ROUNDS; round++) {
      const again: Square[] = [];
      for (let at = 0; at < squares.length; at++) {
        const patch = openPatch(notes, this.tiles, this.grid.walls, squares[at], size);
        const { unsettled } = finish(reason(notes, limit, patch));
        again.push(...finish(this.mend(notes, unsettled, limit, this.passes + round)));
        if (at % PATCHES === PATCHES - 1) yield 1;
      }
      squares = again;
    }
  }
}
