// Changing a tree one swing at a time, and keeping the swings that bring its open patch nearer to what is wanted.
import type { Difficulty } from "../board.ts";
import { pickSwing, type Swing, swing, type Tree } from "./swing.ts";

/** How many swings are looked for in the first pass. Half as many do once the stuck tile itself comes out. */
const TRIES = 64;
/** After so many tries, a swing is kept even if it only does no harm. */
const PATIENCE = 16;
/** How far the first try follows the pipes. Some places can only be mended by opening a very long loop. */
const WALK = 16;
/** From this pass on, a place is changed even if its patch finds nothing wrong with it. */
const STUBBORN = 3;

/** Keeps each swing that leaves less in doubt, until nothing is. */
export function mend(tree: Tree, limit: Difficulty, pass: number): void {
  const { tiles, patch, random } = tree;
  const stuck = patch.squareAt(0);
  let least = patch.doubt(tiles, limit);
  if (least === 0 && pass < STUBBORN) return;
  let doubtful = least > 0 ? patch.doubtful : [stuck];
  for (let tries = 0; tries < (TRIES * (pass + 1)) >> Number(doubtful[0] !== stuck); tries++) {
    // The tiles nearest to the stuck one are tried first.
    const square = doubtful[random.below(Math.min(doubtful.length, 2 + (tries >> 2)))];
    const picked = pickSwing(tree, square, WALK * (tries + 1) * (tries + 1));
    if (!picked) continue;
    swing(tree, picked);
    const doubt = patch.doubt(tiles, limit);
    if (doubt === 0) return;
    if (doubt < least || (doubt === least && tries >= PATIENCE)) {
      least = doubt;
      doubtful = patch.doubtful;
    } else swing(tree, picked);
  }
}

const HARDENING = {
  tries: 1500,
  walk: 200,
  /** How many tiles in the middle of the patch are changed. */
  middle: 48,
  /** A swing is kept if it loses less promise than a random number below this, so that a dead end can be left. */
  slack: 8,
};

/**
 * Keeps each swing that leaves the easier rules more in doubt, until only a look-ahead solves the patch. Returns whether
 * it got there. If not, the tree is left as it was.
 */
export function harden(tree: Tree): boolean {
  const { tiles, patch, random } = tree;
  const kept: Swing[] = [];
  for (let tries = 0, promise = 0; tries < HARDENING.tries; tries++) {
    const picked = pickSwing(tree, patch.squareAt(random.below(HARDENING.middle)), HARDENING.walk);
    if (!picked) continue;
    swing(tree, picked);
    const easy = patch.doubt(tiles, "easy");
    const medium = easy && patch.doubt(tiles, "medium");
    const hard = medium && patch.doubt(tiles, "hard");
    if (medium > 0 && hard === 0) return true;
    const now = easy + 4 * medium - 2 * hard;
    if (now < promise - random.below(HARDENING.slack)) swing(tree, picked);
    else {
      promise = now;
      kept.push(picked);
    }
  }
  for (const made of kept) swing(tree, made);
  return false;
}
