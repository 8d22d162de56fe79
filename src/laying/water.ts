// The water in time: what each tick does to a game, and what the ticks to come will do.
import { CROSS } from "../pipes/side.ts";
import { type Passage, passageOf, type Stop, sidesWetBy, step, type Trace, trace } from "./flow.ts";
import { hasDrain, type Level } from "./level.ts";
import { type Piece, takesWater } from "./piece.ts";
import {
  alternateAwards,
  award,
  countOf,
  credit,
  crossAwards,
  earlyAwards,
  fillAwards,
  payable,
  pointsOf,
  scoreOf,
} from "./score.ts";
import { distanceOf, fuseLeft, type LayingEvent, type LayingGame, type LayingOutcome } from "./state.ts";
import { tidinessOf, tidyAwards } from "./tidiness.ts";

/** Lets `ticks` pass. It jumps from one happening to the next, so how the time is cut up never matters. */
export function advanceLaying(start: LayingGame, ticks: number): LayingOutcome {
  const events: LayingEvent[] = [];
  const until = start.tick + ticks;
  let game = start;
  while (game.phase !== "over" && game.tick < until) {
    const due = ticksToNext(game);
    const passing = Math.min(due, until - game.tick);
    game = pass(game, passing);
    if (passing === due) game = game.phase === "waiting" ? release(game, events) : moveOn(fill(game, events), events);
  }
  return { game, events };
}

/** Ticks until the fuse ends or the pipe now filling is full. */
export function ticksToNext(game: LayingGame): number {
  if (game.phase === "waiting") return fuseLeft(game) ?? Number.POSITIVE_INFINITY;
  return Math.ceil((game.head.span - game.head.progress) / speedOf(game));
}

/** The progress that the water makes each tick. */
export function speedOf({ fast, level }: Pick<LayingGame, "fast" | "level">): number {
  return fast ? level.tuning.fastSpeed : 1;
}

/** The ticks that a piece takes to fill, and how many pipes after it are pumped, given how many were before it. */
export function timing({ pace, tuning }: Level, piece: Piece, pumped: number): { span: number; pumped: number } {
  const time = piece.kind === "reservoir" ? pace * tuning.reservoirTime : pace;
  return {
    span: pumped > 0 ? Math.ceil(time / tuning.pumpSpeed) : time,
    pumped: piece.kind === "pump" ? tuning.pumpReach : Math.max(0, pumped - 1),
  };
}

export function release(game: LayingGame, events: LayingEvent[]): LayingGame {
  const early = earlyAwards(game.level, fuseLeft(game) ?? 0);
  const [awards, promised] = game.level.tuning.earlyOnClear ? [[], early] : [early, []];
  events.push({ type: "released", square: game.head.square, awards });
  return { ...game, phase: "flowing", promised, tally: credit(game.tally, awards) };
}

function pass(game: LayingGame, ticks: number): LayingGame {
  const tick = game.tick + ticks;
  if (game.phase === "waiting") return { ...game, tick };
  const { head } = game;
  const progress = Math.min(head.span, head.progress + ticks * speedOf(game));
  return { ...game, tick, head: { ...head, progress, slowed: head.slowed || !game.fast } };
}

/** Counts and scores the passage that has just filled. */
function fill(before: LayingGame, events: LayingEvent[]): LayingGame {
  const { level, head } = before;
  const { square, entry, exit } = head;
  let game: LayingGame = { ...before, filled: [...before.filled, { square, entry, exit }] };
  if (entry === undefined) return game;

  const awards = fillAwards(level, game.pieces[square], distanceOf(game), !head.slowed);
  if (game.marks[square].alternated && game.wet[square] !== CROSS) awards.push(...alternateAwards(level));
  events.push({ type: "filled", square, awards });
  game = { ...game, tally: credit(game.tally, awards) };
  if (game.wet[square] === CROSS) {
    const crossed = game.crossed + 1;
    const bonus = crossAwards(level, crossed);
    events.push({ type: "crossed", square, awards: bonus });
    game = { ...game, crossed, tally: credit(game.tally, bonus) };
  }
  game = flood(game, events);
  const endless = level.drop || level.mode === "duel";
  return distanceOf(game) === level.target && !hasDrain(level) && !endless ? clear(game, events) : game;
}

/** Pays once, when the water has been through every square that it could. */
function flood(game: LayingGame, events: LayingEvent[]): LayingGame {
  const { level, pieces, wet, tally, head } = game;
  const { floodPoints } = level.tuning;
  if (!floodPoints || countOf(tally, "flood") > 0) return game;
  if (pieces.some((piece, square) => !wet[square] && takesWater(piece))) return game;
  const awards = award("flood", floodPoints, wet.filter(Boolean).length);
  events.push({ type: "flooded", square: head.square, awards });
  return { ...game, tally: credit(tally, awards) };
}

function moveOn(game: LayingGame, events: LayingEvent[]): LayingGame {
  const next = step(game, game.filled[game.filled.length - 1]);
  return next.end ? end(game, next, events) : enter(game, passageOf(next));
}

/** A pipe is wet, and so permanent, from the moment the water enters it. */
function enter(game: LayingGame, passage: Passage): LayingGame {
  const { square } = passage;
  const { span, pumped } = timing(game.level, game.pieces[square], game.pumped);
  const wet = game.wet.with(square, game.wet[square] | sidesWetBy(passage));
  return { ...game, wet, pumped, head: { ...passage, progress: 0, span, slowed: false } };
}

function end(before: LayingGame, stop: Stop, events: LayingEvent[]): LayingGame {
  const { level } = before;
  const drained = stop.end === "drain";
  const won = drained && distanceOf(before) >= level.target;
  const game = won || level.drop ? clear(before, events) : before;
  const unused = game.pieces.filter((piece, square) => piece.kind === "pipe" && !game.wet[square]).length;
  const drain = won ? award("drain", level.tuning.drainPoints) : [];
  const awards = [
    ...drain,
    ...(game.cleared ? tidyAwards(level, tidinessOf(game), scoreOf(game.tally) + pointsOf(drain)) : []),
    ...award("unused", -level.tuning.unusedCost, unused),
  ];
  events.push({ type: drained ? "drained" : "leaked", stop, awards: payable(game.tally, awards) });
  return { ...game, phase: "over", stop, tally: credit(game.tally, awards) };
}

function clear(game: LayingGame, events: LayingEvent[]): LayingGame {
  events.push({ type: "cleared", awards: game.promised });
  return { ...game, cleared: true, promised: [], tally: credit(game.tally, game.promised) };
}

/** What will happen if the player lays nothing more. */
export interface Outlook extends Trace {
  /** How long the line will be in the end. */
  readonly length: number;
  /** Ticks until the water comes into each pipe of the path. */
  readonly arrivals: readonly number[];
  /** Ticks until the water gets there: infinite while it waits without a fuse. */
  readonly ticksLeft: number;
}

export function outlookOf(game: LayingGame): Outlook {
  if (game.stop) return { path: [], stop: game.stop, length: distanceOf(game), arrivals: [], ticksLeft: 0 };
  const { path, stop } = trace(game, game.head);
  const ticksFor = (span: number) => Math.ceil(span / speedOf(game));
  let ticksLeft = (fuseLeft(game) ?? Number.POSITIVE_INFINITY) + ticksFor(game.head.span - game.head.progress);
  let { pumped } = game;
  const arrivals: number[] = [];
  for (const { square } of path) {
    arrivals.push(ticksLeft);
    const next = timing(game.level, game.pieces[square], pumped);
    ticksLeft += ticksFor(next.span);
    pumped = next.pumped;
  }
  return { path, stop, length: game.filled.length + path.length, arrivals, ticksLeft };
}
