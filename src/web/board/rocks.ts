import type { LayingScene } from "../../game/scene.ts";
import type { Mosaic } from "./mosaic.ts";
import { circle, FULL_TURN } from "./pen.ts";
import { drawBoulder } from "./piece-art.ts";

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
    pen.dashed([left * FULL_TURN * TIMER_RADIUS, 9], () => pen.stroke(circle(TIMER_RADIUS), "danger", 0.075));
    const falling = left < FALLING && !still;
    const size = falling ? 1 + (1.3 * left) / FALLING : 0.75 - 0.3 * left;
    pen.ink.scale(size, size);
    drawBoulder(pen, falling ? 1 - (0.7 * left) / FALLING : 0.6);
  }
}
