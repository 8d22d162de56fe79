import { isSquare, type Square } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";
import { deal, newDealer } from "./dealer.ts";
import { springOf } from "./flow.ts";
import type { Level } from "./level.ts";
import { award, credit } from "./score.ts";
import type { LayingCommand, LayingEvent, LayingGame, LayingOutcome, Refusal } from "./state.ts";
import { release } from "./water.ts";

const QUEUE_LENGTH = 5;

/** `seed` is the dealer's. */
export function startLaying(level: Level, seed: number): LayingGame {
  let dealer = newDealer(seed);
  const queue: Mask[] = [];
  while (queue.length < QUEUE_LENGTH) [queue[queue.length], dealer] = deal(dealer, level.tuning);
  const spring = springOf(level);
  return {
    level,
    grid: level.grid,
    pieces: level.pieces,
    wet: level.pieces.map((_, square) => (square === spring.square ? spring.exit : 0)),
    tick: 0,
    phase: level.fuse === 0 ? "flowing" : "waiting",
    queue,
    dealer,
    readyAt: 0,
    fast: false,
    head: { ...spring, progress: 0, span: level.pace, slowed: false },
    filled: [],
    pumped: 0,
    crossed: 0,
    cleared: false,
    tally: {},
  };
}

/** A command that makes no sense now returns the very same game. */
export function applyLaying(game: LayingGame, command: LayingCommand): LayingOutcome {
  if (command.type === "lay") return lay(game, command.square);
  if (command.type === "release" && game.phase === "waiting") {
    const events: LayingEvent[] = [];
    return { game: release(game, events), events };
  }
  if (command.type === "fast" && game.phase === "flowing") {
    return { game: { ...game, fast: !game.fast }, events: [{ type: "paced", fast: !game.fast }] };
  }
  return { game, events: [] };
}

/** Why a square will not take a piece, or undefined if it will. */
export function refusalAt(game: Omit<LayingGame, "dealer">, square: Square): Refusal | undefined {
  if (game.phase === "over") return "over";
  if (!isSquare(game.grid, square)) return "outside";
  const { kind } = game.pieces[square];
  if (kind !== "empty" && kind !== "pipe") return "permanent";
  if (game.wet[square]) return "wet";
  return game.tick < game.readyAt ? "busy" : undefined;
}

function lay(game: LayingGame, square: Square): LayingOutcome {
  const why = refusalAt(game, square);
  if (why) return { game, events: [{ type: "refused", square, why }] };

  const { tuning } = game.level;
  const [mask, ...waiting] = game.queue;
  const [dealt, dealer] = deal(game.dealer, tuning);
  const replaced = game.pieces[square].kind === "pipe";
  const awards = replaced ? award("replaced", -tuning.replaceCost) : [];
  return {
    game: {
      ...game,
      pieces: game.pieces.with(square, { kind: "pipe", mask }),
      queue: [...waiting, dealt],
      dealer,
      readyAt: game.tick + (replaced ? tuning.replaceDelay : 0),
      tally: credit(game.tally, awards),
    },
    events: [{ type: "laid", square, replaced, awards }],
  };
}
