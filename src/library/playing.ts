// Whole games played by a program, ours or a guest's. The library and `spillway bot` both come here.

import type { Request } from "../catalog/request.ts";
import { RIVALS, rungOf } from "../catalog/rivals.ts";
import type { Board } from "../game/families.ts";
import { isLevel } from "../game/families.ts";
import type { Controller } from "../game/loop.ts";
import { Match } from "../game/match.ts";
import { botController, duelController, playing } from "../game/programs.ts";
import { startOf } from "../game/replay.ts";
import type { Timeline } from "../game/timeline.ts";
import type { Style } from "../laying/duel/rival.ts";
import { RivalBot, steadyStyle } from "../laying/duel/rival.ts";
import type { Level } from "../laying/level.ts";
import { intervalOf } from "../laying/player.ts";
import { headingOf } from "../messages/titles.ts";
import type { Work } from "../pipes/work.ts";
import { finish } from "../pipes/work.ts";
import { seatedAt } from "./game.ts";
import { guestAt, type Player } from "./guest.ts";

export interface Players {
  /** Pieces a second, for the first seat and for a duel's second. */
  readonly rate: number;
  readonly rivalRate?: number;
  /** These take those seats in place of the bot. */
  readonly player?: Player;
  readonly rivalPlayer?: Player;
}

/** A match on a board, dealt as it would be for a player who asked the same. */
export function matchFor(request: Request, board: Board): Match {
  return new Match(headingOf(request, board), startOf(board, request.seed, request.level));
}

/** Plays one level or a whole duel; or with a `lastLevel`, a Rush run until it is lost or has cleared that. */
export function levelPlaying(
  level: Level,
  request: Request,
  { rate, rivalRate = 1, player, rivalPlayer }: Players,
  lastLevel?: number,
): Work<Match> {
  const { seed } = request;
  const match = matchFor(request, level);
  const guest = player && guestAt(match, 0, player, rate);
  if (level.mode !== "duel") {
    return playing(match, [guest ?? botController(rate)], lastLevel === undefined ? undefined : { seed, lastLevel });
  }
  const rung = rungOf(request);
  const rivals = Array.from({ length: match.seats - 1 }, (_, before) =>
    rivalPlayer && before === 0
      ? guestAt(match, 1, rivalPlayer, rivalRate)
      : duelBot(rung ? RIVALS[rung - 1].style : steadyStyle(rivalRate), before + 1, seed),
  );
  return playing(match, [guest ?? duelBot(steadyStyle(rate), 0, seed), ...rivals]);
}

export function ownPlayer(rate: number): Player {
  const interval = intervalOf(rate);
  const seats = new WeakMap<Timeline, { readonly bot: Controller; due: number }[]>();
  return (game) => {
    const { match, seat } = seatedAt(game);
    if (!isLevel(match.start.board))
      throw new TypeError(`The bot only races the water, and this is ${match.start.board.mode}.`);
    const known = seats.get(match.timeline) ?? [];
    seats.set(match.timeline, known);
    const duelling = match.start.board.mode === "duel";
    known[seat] ??= {
      bot: duelling ? duelBot(steadyStyle(rate), seat, "") : botController(rate, {}, seat),
      due: 0,
    };
    const own = known[seat];
    if (match.over || game.tick < own.due) return undefined;
    const ask = () => {
      const decision = own.bot.decide(match);
      return "wait" in decision ? decision : finish(decision);
    };
    const first = ask();
    // A duel's bot waits before each piece, and here the wait comes after it.
    const { wait, command } = duelling && !first.command ? ask() : first;
    own.due = game.tick + (command?.type === "lay" ? interval : wait);
    return command;
  };
}

function duelBot(style: Style, seat: number, seed: string): Controller {
  return duelController((dice) => new RivalBot(style, dice), seat, seed);
}
