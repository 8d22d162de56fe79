import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { Match } from "../../src/game/match.ts";
import { startOf } from "../../src/game/replay.ts";
import { advise } from "../../src/laying/bot/bot.ts";
import { rushLevel } from "../../src/laying/rush.ts";
import { outlookOf } from "../../src/laying/water.ts";
import { coordinates } from "../../src/pipes/grid.ts";
import { stepsBetween } from "../../src/pipes/side.ts";
import { secondsOf } from "../../src/pipes/ticks.ts";
import { finish } from "../../src/pipes/work.ts";
import { generateNet } from "../../src/turning/net/generate.ts";
import { bestSolution } from "../../src/turning/solution.ts";
import { generateTap } from "../../src/turning/tap/generate.ts";
import { click } from "./hands.ts";
import type { Place, Player } from "./player.ts";

// Games worked out in Node: the link that starts each, the moves that win it, and the score that they should make.

const LEVELS = resolve("levels");

/** What the first level of Rush asks, whatever the seed. The fuse is in seconds. */
const FIRST = rushLevel("", 1);
export const TARGET = FIRST.target;
export const FUSE = secondsOf(FIRST.fuse);

/** The bot takes most of a second over a plan. */
const made = new Map();
const once = (name: string, make) => made.get(name) ?? made.set(name, make()).get(name);

export function rushPlan(seed = "abc") {
  return once(`rush ${seed}`, () => layingPlan(rushLevel(seed, 1), seed));
}

export function campaignPlan(seed = "abc") {
  const [first] = readdirSync(LEVELS).sort();
  return once(`campaign ${seed}`, () => layingPlan(readBoard(readFileSync(`${LEVELS}/${first}`, "utf8")), seed));
}

/** Lays where the coach would, waiting only where the rules make a player wait, then runs the water fast. */
function layingPlan(board, seed: string) {
  const match = new Match({ title: "", level: 1 }, startOf(board, seed));
  const moves = [];
  let route = [];
  while (outlookOf(match.game).length < board.target) {
    const advice = advise(match.game, route);
    route = advice.route;
    match.apply({ type: "lay", square: advice.square });
    const ticks = Math.max(0, match.game.readyAt - match.game.tick);
    match.advance(ticks);
    moves.push({ place: coordinates(board.grid, advice.square), wait: Math.ceil(secondsOf(ticks) * 1000) });
  }
  for (const type of ["release", "fast"]) match.apply({ type });
  while (match.game.phase !== "over") match.advance(1);
  return { link: `mode=${board.mode}&level=1&seed=${seed}`, board, moves, score: match.result(0).score };
}

export function tapPlan(seed = "abc", size = { width: 6, height: 5 }) {
  const board = finish(generateTap({ seed, size, difficulty: "easy" }));
  return { link: `mode=tap&seed=${seed}&size=${size.width}x${size.height}`, ...puzzlePlan(board) };
}

export function netPlan(seed = "abc", size = { width: 4, height: 4 }, wrap = false) {
  const { board } = finish(generateNet({ seed, size, difficulty: "easy", wrap, walls: 0 }));
  const link = `mode=net&seed=${seed}&size=${size.width}x${size.height}${wrap ? "&wrap=yes" : ""}`;
  return { link, ...puzzlePlan(board) };
}

/** A move for each quarter turn of par. */
function puzzlePlan(board) {
  const { board: solved, par } = finish(bestSolution(board));
  const moves = [...board.tiles].flatMap((mask, square) => {
    const quarters = stepsBetween(mask, solved.tiles[square]);
    return Array(Math.abs(quarters)).fill({ place: coordinates(board.grid, square), back: quarters < 0 });
  });
  return { board, moves, score: par };
}

/** A mode of each family. */
export const PLANS = { rush: rushPlan, net: netPlan };

type Moves = readonly { place: Place; back?: boolean; wait?: number }[];

export async function playByMouse(player: Player, moves: Moves) {
  for (const { place, back, wait = 0 } of moves) {
    await click(player, place, back ? "right" : "left");
    if (wait > 0) await player.wait(wait);
  }
}

export async function playByKeys(player: Player, moves: Moves) {
  await player.press("ArrowLeft");
  for (const { place, back } of moves) {
    await player.walkTo(place);
    await player.press(back ? "z" : "Space");
  }
}

/** Makes a plan's moves from one of them on, in a game that is already open, and waits for the result. */
export async function finishOff(player: Player, { board, moves, result = undefined }, from = 0) {
  await playByMouse(player, moves.slice(from));
  if (!board.tiles) await player.press("Enter", "Enter");
  await player.result(result ?? (board.tiles ? "Solved in par" : /^Level (1 )?cleared$/));
}

export async function win(player: Player, plan) {
  await player.open(plan.link);
  await expect(player.grid).toBeVisible();
  await finishOff(player, plan);
}
