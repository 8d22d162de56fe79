// Players who do not plan, for the levels, the rivals and the bot to be measured against.
import type { Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { tipFor } from "./guide.ts";
import { farthestFrom, freeSquares, isFree, lineOf, lineWith, roomOf } from "./line.ts";
import { hurry, intervalOf, isSpent, type PlayerView, type Program } from "./player.ts";
import { repeatsOn } from "./repeats.ts";

/** Waits `reading` ticks, then lays `rate` pieces a second wherever `choose` says, until it says nowhere. */
export function steadyPlayer(rate: number, reading: number, choose: (view: PlayerView) => Square | undefined): Program {
  const interval = intervalOf(rate);
  let readyAt = reading;
  return {
    next(view) {
      const resting = Math.max(readyAt, view.readyAt) - view.tick;
      if (resting > 0) return { wait: resting };
      const spent = view.phase === "over" || isSpent(view);
      const square = spent ? undefined : choose(view);
      if (square === undefined) return hurry(view);
      readyAt = view.tick + interval;
      return { wait: interval, command: { type: "lay", square } };
    },
  };
}

/**
 * A player with no foresight, for planning to be measured against. It lays a piece on the line's end if it fits there
 * without trapping the line, and otherwise drops it as far away as it can without jamming a square.
 */
export function dumper(rate: number, reading = 0): Program {
  return steadyPlayer(rate, reading, dumpingSquare);
}

function dumpingSquare(view: PlayerView): Square | undefined {
  const line = lineOf(view, view.head);
  const { square } = line.stop;
  if (!isFree(line, square)) return undefined;
  const after = lineWith(line, line.stop.from, square, view.queues[0][0]);
  const drains = after.stop.end === "drain";
  const length = view.filled.length + line.path.length + after.path.length;
  const roomy = drains ? length >= view.level.target : roomOf(after) >= Math.floor(roomOf(line) / 2);
  if (after.path.length > 0 && roomy) return square;
  const free = freeSquares(line);
  const unjammed = free.filter((other) => repeatsOn(view, other) === 0);
  return farthestFrom(line, unjammed.length > 0 ? unjammed : free);
}

/** A newcomer's pace: 3 s to read, then a piece every 2.5 s. */
const NEWCOMER = { rate: 0.4, reading: ticksOf(3) };

/** A newcomer who does what the first game's prompts say, and nothing else. */
export function promptFollower(rate = NEWCOMER.rate, reading = NEWCOMER.reading): Program {
  return steadyPlayer(rate, reading, (view) => tipFor(view)?.square);
}
