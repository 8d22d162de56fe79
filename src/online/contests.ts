// What can be played in a room, and what the referee and the client each need to know of it.

import { requestFor } from "../catalog/boards.ts";
import { boardFor } from "../catalog/making.ts";
import type { Request } from "../catalog/request.ts";
import { checkPlayable } from "../formats/boards/board-text.ts";
import { readBoard, writeBoard } from "../formats/boards/boards.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { type Board, type Game, isLevel, type Mode, rulesOf } from "../game/families.ts";
import type { Heading } from "../game/match.ts";
import { gameFrom } from "../game/replay.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import type { Hand } from "../laying/hand.ts";
import { withQueues } from "../laying/level.ts";
import { rushLevel } from "../laying/rush.ts";
import type { SharedGame } from "../laying/shared/state.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import { finish } from "../pipes/work.ts";
import type { Choice, Contest, Contestant } from "./messages.ts";

export const USUAL_CHOICE: Choice = { contest: "duel", seats: 2, handicap: 0, size: 7, difficulty: "easy" };

/** In a race each seat has a game of its own, on the same puzzle. */
export function isRace(contest: Contest): contest is "tap" | "net" | "route" {
  return contest === "tap" || contest === "net" || contest === "route";
}

export function mostSeats(contest: Contest): number {
  return contest === "together" || contest === "against" ? 2 : MOST_SEATS;
}

/** `level` is how far a pair who play together have climbed. */
export function contestBoard(
  { contest, seats, handicap, size, difficulty }: Choice,
  seed: string,
  level: number,
): Board {
  if (contest === "duel") return duelLevel(seed, seats === 2 ? handicap : 0, seats);
  if (contest === "against") return againstLevel(seed);
  if (contest === "together") return { ...withQueues(rushLevel(seed, level), 1), players: contest };
  return finish(boardFor(requestFor(contest, seed, { size: { width: size, height: size }, difficulty }))).board;
}

/** Any board of the host's own, up to this many squares a side, keeps a room of 32 quick and can be read on a phone. */
export const LONGEST_OWN_SIDE = 25;

export function contestOf({ mode }: Board): Contest {
  return mode === "tap" || mode === "net" || mode === "route" ? mode : "duel";
}

/** Undefined if a room cannot play it. */
export function readOwnBoard(text: string): Board | undefined {
  try {
    const board = readBoard(text);
    if (Math.max(board.grid.width, board.grid.height) > LONGEST_OWN_SIDE) return undefined;
    const played = readBoard(writeBoard(ownBoard(board, USUAL_CHOICE)));
    checkPlayable(played);
    return rulesOf(played.mode).result(gameFrom({ board: played, deal: 0 })).outcome === "unfinished"
      ? board
      : undefined;
  } catch (error) {
    if (error instanceof FormatError) return undefined;
    throw error;
  }
}

/** A board of the host's as a room plays it. Of a level, a duel takes only the ground. */
export function ownBoard(board: Board, { seats, handicap }: Choice): Board {
  if (!isLevel(board)) return board;
  const { grid, pieces, name } = board;
  return { ...duelLevel("", seats === 2 ? handicap : 0, seats), grid, pieces, name };
}

export function contestHeading(mode: Mode, players: readonly Pick<Contestant, "name" | "kind">[]): Heading {
  const lineup = players.map(({ name, kind }) => ({ name, bot: kind !== "person" }));
  const request: Request = { kind: "online", mode, seed: "", lineup };
  const named = players
    .slice(0, 3)
    .map(({ name }) => name)
    .join(" · ");
  return { title: players.length > 3 ? `${named} +${players.length - 3}` : named, level: 1, request };
}

/** Each seat's, where pieces are dealt. */
export function handsIn(contest: Contest, game: Game): readonly Hand[] {
  if (isRace(contest)) return [];
  return contest === "duel" ? (game as DuelGame).duellists.map(({ game }) => game) : (game as SharedGame).hands;
}
