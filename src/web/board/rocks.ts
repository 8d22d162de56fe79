import type { LayingScene } from "../../game/scene.ts";
import type { Mosaic } from "./mosaic.ts";
import { scatter } from "./motion.ts";
import { box } from "./pen.ts";
import { drawFallenRock } from "./piece-art.ts";

const TIMER_RADIUS = 0.42;

/** The last part of a rock's warning, in which it is seen to fall. */
const FALLING = 0.08;

/** Where rocks will land. Each is a growing shadow, inside a ring that runs down. */
export function drawRocks(mosaic: Mosaic, rocks: NonNullable<LayingScene["rocks"]>, still: boolean): void {
  const { pen } = mosaic;
  for (const { square, left } of rocks) {
    if (!mosaic.over(square, 1.1)) continue;
    const throb = still ? 1 : 0.75 + 0.25 * Math.cos(left * 50);
    pen.blob(0, 0, TIMER_RADIUS, "danger", 0.22 * throb);
    pen.countdown(left, TIMER_RADIUS, "danger", 0.075);
    const falling = left < FALLING && !still;
    const size = falling ? 1 + (1.3 * left) / FALLING : 0.75 - 0.3 * left;
    pen.ink.scale(size, size);
    drawFallenRock(pen, falling ? 1 - (0.7 * left) / FALLING : 0.6);
  }
}

const FLECKS = 7;

/** A loose pipe fades and is flecked with rust before it goes. */
export function drawRust(mosaic: Mosaic, rusting: NonNullable<LayingScene["rusting"]>): void {
  const { pen } = mosaic;
  for (const { square, gone } of rusting) {
    if (!mosaic.over(square)) continue;
    pen.fill(box(0.48), "square", 0.65 * gone);
    for (let fleck = 0; fleck < FLECKS * gone; fleck++) {
      const [x, y, size] = [1, 2, 3].map((part) => scatter(square * 31 + fleck * 3 + part));
      pen.blob(0.5 * x - 0.25, 0.5 * y - 0.25, 0.03 + 0.03 * size, "brass", 0.7);
    }
  }
}
