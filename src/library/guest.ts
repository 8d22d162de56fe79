// Someone's own bot in a player's seat: it sees what a player sees, and lays no faster than its rate.

import type { Command } from "../game/families.ts";
import type { Controller } from "../game/loop.ts";
import type { Match } from "../game/match.ts";
import type { LayingScene } from "../game/scene.ts";
import { intervalOf } from "../laying/player.ts";
import type { LayingGame } from "../laying/state.ts";
import { area, isSquare } from "../pipes/grid.ts";
import { seedOf } from "../pipes/random.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { checkedCommand, type Game, gameOf, SEATED, seatedAt } from "./game.ts";

/** Called whenever the rate allows a move. It returns a command, or nothing to let a tick pass. */
export type Player = (game: Game) => Command | undefined;

/** A player threw, or gave a bad command. */
export class PlayerError extends Error {
  constructor(
    readonly tick: number,
    what: string,
    cause?: unknown,
    readonly seat = 0,
  ) {
    super(`At tick ${tick} the player${seat > 0 ? " in the second seat" : ""} ${what}`, { cause });
    this.name = "PlayerError";
  }
}

/** With no fuse, the water is released for a player that has not done so by then, so that every game ends. */
const LONGEST_WAIT = ticksOf(600);

function frozenCopy(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof Uint8Array) return value.slice();
  if (Array.isArray(value)) return Object.freeze(value.map(frozenCopy));
  return Object.freeze(Object.fromEntries(Object.entries(value).map(([key, part]) => [key, frozenCopy(part)])));
}

/** A game through which nothing can be changed. It gives no replay either, which would show the pieces to come. */
function readOnly(game: Game): Game {
  const refused = (name: string) => () => {
    throw new TypeError(`A player's game is read-only, so it cannot ${name}. Return a command instead.`);
  };
  const { match, seat } = seatedAt(game);
  let copies = 0;
  const clone = () => {
    const copy = match.clone();
    copy.timeline.reshuffle(seedOf(`copy ${copies++} ${game.tick}`));
    return gameOf(copy, seat, true);
  };
  const view = { apply: refused("apply"), advance: refused("advance"), replay: refused("replay"), clone };
  for (const key of Object.keys(game).filter((key) => !(key in view))) {
    Object.defineProperty(view, key, { enumerable: true, get: () => frozenCopy(game[key as keyof Game]) });
  }
  Object.defineProperty(view, "other", { get: () => game.other && readOnly(game.other) });
  const frozen = Object.freeze(view) as unknown as Game;
  SEATED.set(frozen, { match, seat });
  return frozen;
}

function checkedMove(given: unknown, { grid, queues }: LayingGame): Command {
  if (given instanceof Promise) throw new TypeError("It is a promise, and a player cannot be async.");
  const command = checkedCommand(given as Command);
  if ("seat" in command) throw new TypeError("A player moves only in its own seat.");
  if (["release", "fast", "fire", "target"].includes(command.type)) return command;
  if (command.type !== "lay")
    throw new TypeError(`Expected lay, release, fast, fire or target, but it is ${command.type}.`);
  if (!isSquare(grid, command.square)) {
    throw new TypeError(`Square ${command.square} is off the board, whose squares are 0 to ${area(grid) - 1}.`);
  }
  if ((command.queue ?? 0) >= queues.length) throw new TypeError("It lays from queue 1, and there is only queue 0.");
  return command;
}

/** @internal */
export function guestAt(match: Match, seat: number, player: Player, rate: number): Controller {
  const view = readOnly(gameOf(match, seat));
  const interval = intervalOf(rate);
  const attempt = <Value>(what: string, call: () => Value): Value => {
    try {
      return call();
    } catch (error) {
      throw new PlayerError(
        view.tick,
        `${what} ${error instanceof Error ? error.message : String(error)}`,
        error,
        seat,
      );
    }
  };
  return {
    decide() {
      const { game, duel } = match.view(seat) as LayingScene;
      if (duel?.resumesAt !== undefined) return { wait: duel.resumesAt - duel.tick };
      if (game.tick < game.readyAt) return { wait: game.readyAt - game.tick };
      if (game.phase === "waiting" && game.level.fuse === undefined && game.tick >= LONGEST_WAIT) {
        return { wait: 1, command: { type: "release" } };
      }
      const given = attempt("threw:", () => player(view));
      if (given === undefined || given === null) return { wait: 1 };
      const command = attempt("gave a bad command.", () => checkedMove(given, game));
      return { wait: command.type === "lay" ? interval : 1, command };
    },
  };
}
