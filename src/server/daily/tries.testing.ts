import { dailyRequest } from "../../catalog/daily.ts";
import { boardFor } from "../../catalog/making.ts";
import { Match } from "../../game/match.ts";
import { botController, playing } from "../../game/programs.ts";
import { startOf } from "../../game/replay.ts";
import { solve } from "../../index.ts";
import { finish } from "../../pipes/work.ts";

/** A Daily, not yet begun. `edit` may change its board. */
export function dailyMatch(mode, date, edit = (board) => board) {
  const { board, request } = finish(boardFor(dailyRequest(mode, { date, zone: 0 })));
  return new Match({ title: "<b>mine</b>", level: 1 }, startOf(edit(board), request.seed));
}

/** The bot's run at a Daily Rush, given up after a level. */
export function rushTry(date, { lastLevel = 1, edit = undefined } = {}) {
  const run = { seed: dailyRequest("rush", { date, zone: 0 }).seed, lastLevel };
  return finish(playing(dailyMatch("rush", date, edit), [botController(1)], run)).replay();
}

/** A Daily Tap or Net solved, with so many ticks before each turn. */
export function puzzleTry(mode, date, pause = 60) {
  const match = dailyMatch(mode, date);
  const solved = solve(match.start.board).board;
  for (const [square, mask] of solved.tiles.entries()) {
    for (let turns = 0; turns < 12 && !match.over && match.rules.board(match.game).tiles[square] !== mask; turns++) {
      match.advance(pause);
      match.apply({ type: "turn", square });
    }
  }
  return match.replay();
}

export function routeTry(date) {
  const match = dailyMatch("route", date);
  const { board } = match.start;
  for (const [square, { mask }] of solve(board).board.pieces.entries()) {
    if (mask === board.pieces[square].mask) continue;
    match.advance(60);
    match.apply({ type: "place", square, mask });
  }
  return match.replay();
}
