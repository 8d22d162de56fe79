import { type Grid, NOWHERE, type Square } from "../../pipes/grid.ts";
import type { Random } from "../../pipes/random.ts";
import { limbCount, SIDES } from "../../pipes/side.ts";
import { type Links, linked } from "./links.ts";
import type { Notes } from "./notes.ts";
import { bestSwing, type Swing } from "./swing.ts";
import { toggle } from "./tree.ts";
import { isSettled } from "./ways.ts";

/** What is still stuck after this many mends is stubborn, and is shaken up more widely. */
const GENTLE_ROUNDS = 2;
/** How many tiles near a sticking point are tried before any may be changed, and how many in all. */
const PATIENCE = 24;
const MOST_TRIES = 48;
/** How far from it they may be, and how long a walk the first swing may take to find. */
const STRAY = 4;
const WALK = 32;

/** A solved board that may still be changed. */
export interface Tree {
  readonly tiles: Uint8Array;
  readonly grid: Grid & { walls?: Uint8Array };
  /** Those of the grid before it has walls. */
  readonly links: Links;
  readonly random: Random;
}

/**
 * It is stubs and tees that stick, since an elbow or a straight is settled by any two sides at a corner. So one at
 * or near the sticking point gains a limb or loses one. If none can, other tiles are changed until one can. `round` is
 * how many times the place may have been mended before.
 */
export function reshape(tree: Tree, notes: Notes, stuck: Square, round: number): void {
  const { links, tiles, random } = tree;
  for (let tries = round < GENTLE_ROUNDS ? 0 : PATIENCE; tries < MOST_TRIES; tries++) {
    const square = stray(tree, stuck, random.below(Math.min(tries, STRAY) + 1));
    const helps = !isSettled(notes.ways[square]) && limbCount(tiles[square]) !== 2;
    if (!helps && tries < PATIENCE) continue;
    const swing = bestSwing(links, tiles, square, random.pick(SIDES), WALK * (tries + 1));
    if (swing) make(tree, swing);
    if (swing && helps) return;
  }
}

/** A square so many random steps away. */
function stray(tree: Tree, from: Square, steps: number): Square {
  if (steps === 0) return from;
  const next = linked(tree.links, from, tree.random.pick(SIDES));
  return stray(tree, next === NOWHERE ? from : next, steps - 1);
}

function make({ links, tiles, grid: { walls } }: Tree, { pivot, from, to }: Swing): void {
  // A wall in the way changes places with the limb.
  for (const masks of walls && walls[pivot] & to ? [tiles, walls] : [tiles]) {
    toggle(links, masks, pivot, from);
    toggle(links, masks, pivot, to);
  }
}
