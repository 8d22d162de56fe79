import { readBoard } from "../formats/boards/boards.ts";
import { applyLaying, startLaying } from "./game.ts";
import { advanceLaying } from "./water.ts";

/** The ticks that a drawn level's fuse and pipes take, unless it says otherwise. */
export const FUSE = 240;
export const PACE = 120;

const USUAL = {
  mode: "rush",
  target: 3,
  fuse: 2,
  pace: 1,
  f: "fixed ─",
  b: "bonus ─",
  r: "reservoir ─",
  p: "pump ─",
  e: "one-way ─ east",
  w: "one-way ─ west",
  d: "drain west",
  n: "drain north",
};

/** A level from rows that are separated by spaces. */
export function drawn(rows, headers = {}) {
  const lines = Object.entries({ ...USUAL, ...headers }).map(([key, value]) => `${key}: ${value}`);
  return readBoard([...lines, ...rows.split(" ")].join("\n"));
}

export function started(rows, headers = {}) {
  return startLaying(drawn(rows, headers), 1);
}

export const RELEASE = { type: "release" };
export const FAST = { type: "fast" };
export const TO_THE_END = 1_000_000;

export function lay(square) {
  return { type: "lay", square };
}

/** Plays commands, and numbers of ticks to wait, and gathers the events. */
export function play(start, ...script) {
  let game = start;
  const events = [];
  for (const line of script) {
    const outcome = typeof line === "number" ? advanceLaying(game, line) : applyLaying(game, line);
    game = outcome.game;
    events.push(...outcome.events);
  }
  return { game, events };
}
