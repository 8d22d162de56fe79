// Two players with no foresight. They show how hard the open board and its dealer are, and so what the bot adds.

import { serves } from "../src/laying/bot/chart.ts";
import { applyLaying, startLaying } from "../src/laying/game.ts";
import { drawFrom } from "../src/laying/hand.ts";
import { type Level, sourceOf } from "../src/laying/level.ts";
import { distanceOf, type LayingGame } from "../src/laying/state.ts";
import { advanceLaying, outlookOf } from "../src/laying/water.ts";
import { neighbour, type Square } from "../src/pipes/grid.ts";
import { opposite, SIDES } from "../src/pipes/side.ts";
import { ticksOf } from "../src/pipes/ticks.ts";

/** Where the next piece goes, if it is of any use. */
export type Player = (game: LayingGame) => Square | undefined;

/**
 * The way out of each square of the open board, from the source on. Of some thousands of such routes this gets furthest
 * at one piece a second, and the median one about half as far.
 */
const WINDING = [..."ESSENEEESENNNNWSSWWWNEENWWWSWNWSSWNNNEEEEEEEEESSSSSSWWWNWSWWWNNWSSWNNN"].map(
  (letter) => SIDES["NESW".indexOf(letter)],
);

/** Puts each piece on the earliest square of one route that can use it, and never changes the route. */
export const fixedRoute: Player = ({ level, grid, pieces, queues: [queue] }) => {
  let square = sourceOf(level);
  for (let place = 1; place < WINDING.length; place++) {
    square = neighbour(grid, square, WINDING[place - 1]);
    const shape = opposite(WINDING[place - 1]) | WINDING[place];
    if (pieces[square].kind === "empty" && serves(queue[0], shape)) return square;
  }
  return undefined;
};

/** Adds each piece to the end of the line, if it fits there and leads to a free square. */
export const greedy: Player = (game) => {
  const { square, end } = outlookOf(game).stop;
  if (end !== "empty") return undefined;
  const { stop } = outlookOf(applyLaying(game, { type: "lay", square }).game);
  return stop.end === "empty" ? square : undefined;
};

/** How far the water gets. A piece that the player has no use for is thrown away, which costs a turn and no room. */
export function distanceFor(player: Player, level: Level, seed: number, rate: number): number {
  let game = startLaying(level, seed);
  while (game.phase !== "over") {
    const square = player(game);
    if (square !== undefined) game = applyLaying(game, { type: "lay", square }).game;
    else game = { ...game, ...drawFrom(game, 0, level.tuning) };
    game = advanceLaying(game, ticksOf(1 / rate)).game;
  }
  return distanceOf(game);
}
