// How a level starts, and what a player's commands do to it.
import { area, isSquare, type Square } from "../pipes/grid.ts";
import { type Deal, UNTOLD } from "./dealer.ts";
import { type Plumbing, plumbingOf, springOf, trace } from "./flow.ts";
import { alternates, drawFrom, newHand, withTold } from "./hand.ts";
import type { Level } from "./level.ts";
import { takesPiece } from "./piece.ts";
import { repeatsOn, waitAfter } from "./repeats.ts";
import { award, credit, linkAwards, payable } from "./score.ts";
import type { LayingCommand, LayingEvent, LayingGame, LayingOutcome, Refusal, SquareHistory } from "./state.ts";
import { release } from "./water.ts";

const UNMARKED: SquareHistory = {};

export function startLaying(level: Level, deal: Deal): LayingGame {
  return {
    ...newHand(level, deal),
    level,
    ...plumbingOf(level),
    marks: level.pieces.map(() => UNMARKED),
    laid: 0,
    tick: 0,
    phase: level.fuse === 0 ? "flowing" : "waiting",
    fast: false,
    head: { ...springOf(level), progress: 0, span: level.pace, slowed: false },
    filled: [],
    pumped: 0,
    crossed: 0,
    cleared: false,
    promised: [],
    tally: {},
  };
}

/** A command that makes no sense now returns the very same game. */
export function applyLaying(game: LayingGame, command: LayingCommand): LayingOutcome {
  if (command.type === "lay" && game.queues[command.queue ?? 0]) return lay(game, command.square, command.queue ?? 0);
  if (command.type === "release" && game.phase === "waiting") {
    const events: LayingEvent[] = [];
    return { game: release(game, events), events };
  }
  if (command.type === "fast" && game.phase === "flowing") {
    return { game: { ...game, fast: !game.fast }, events: [{ type: "paced", fast: !game.fast }] };
  }
  return { game, events: [] };
}

/** Why a piece aimed at a square will not be laid, or undefined if it will. */
export function refusalAt(game: Omit<LayingGame, "dealer">, square: Square): Refusal | undefined {
  if (game.phase === "over") return "over";
  if (!isSquare(game.grid, square)) return "outside";
  if (game.level.drop) return landingOf(game, square) === undefined ? "stacked" : undefined;
  if (!takesPiece(game.pieces[square])) return "permanent";
  if (game.wet[square]) return "wet";
  return game.tick < game.readyAt ? "busy" : undefined;
}

/** Where a piece aimed at a square would lie: there, or in a bonus round at the top of that column's stack. */
export function restingPlace(game: Pick<LayingGame, "level" | "grid" | "pieces">, square: Square): Square {
  return game.level.drop ? (landingOf(game, square) ?? square) : square;
}

/**
 * Where a piece dropped down the column of `square` comes to rest: on the first thing that it meets. It starts below
 * any blocked squares at the top. Undefined if the column is full.
 */
export function landingOf({ grid, pieces }: Pick<Plumbing, "grid" | "pieces">, square: Square): Square | undefined {
  const { width } = grid;
  let landing = square % width;
  while (landing + width < area(grid) && pieces[landing].kind === "blocked") landing += width;
  if (pieces[landing].kind !== "empty") return undefined;
  while (pieces[landing + width]?.kind === "empty") landing += width;
  return landing;
}

function lay(held: LayingGame, aim: Square, queue: number): LayingOutcome {
  const before = withTold(held);
  const why = refusalAt(before, aim) ?? (before.queues[queue][0] === UNTOLD ? "busy" : undefined);
  if (why) return { game: held, events: [{ type: "refused", square: aim, why }] };

  const { tuning } = before.level;
  const square = restingPlace(before, aim);
  const replaced = before.pieces[square].kind === "pipe";
  const costs = replaced ? award("replaced", -tuning.replaceCost) : [];
  const readyAt = before.tick + waitAfter(before, square);
  const repeats = replaced && tuning.repeatDelay ? { count: repeatsOn(before, square) + 1, readyAt } : undefined;
  const mark = { queue, alternated: alternates(before, queue), joined: before.marks[square].joined, repeats };
  const game: LayingGame = {
    ...before,
    ...drawFrom(before, queue, tuning),
    pieces: before.pieces.with(square, { kind: "pipe", mask: before.queues[queue][0] }),
    marks: before.marks.with(square, mark),
    laid: before.laid + 1,
    readyAt,
    tally: credit(before.tally, costs),
  };
  const events: LayingEvent[] = [{ type: "laid", square, replaced, awards: payable(before.tally, costs) }];
  return { game: linkUp(game, square, events), events };
}

/**
 * Pays for the pipes laid ahead that the piece just laid on `square` has joined to the line. A square that has been
 * on the line never counts again, so breaking the line and mending it earns nothing.
 */
function linkUp(game: LayingGame, square: Square, events: LayingEvent[]): LayingGame {
  if (!game.level.tuning.linkPoints) return game;
  const marks = [...game.marks];
  const ahead: Square[] = [];
  for (const { square: next } of trace(game, game.head).path) {
    if (marks[next].joined) continue;
    const linked = next !== square && marks[next].queue !== undefined;
    if (linked) ahead.push(next);
    marks[next] = { ...marks[next], joined: true, linked };
  }
  if (ahead.length === 0) return { ...game, marks };
  const awards = linkAwards(game.level, ahead.length);
  events.push({ type: "linked", square, ahead, awards });
  return { ...game, marks, tally: credit(game.tally, awards) };
}
