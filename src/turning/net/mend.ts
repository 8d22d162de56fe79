// Changing a tree one swing at a time, and keeping the swings that leave its open patch less in doubt.
import type { Difficulty } from "../board.ts";
import { pickSwing, swing, type Tree } from "./swing.ts";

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
