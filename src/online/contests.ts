// What can be played in a room, and what the referee and the client each need to know of it.

import type { Request } from "../catalog/request.ts";
import { readBoard, writeBoard } from "../formats/boards/boards.ts";
import { unlessFaulty } from "../formats/parsing/error.ts";
import { type AnyGame, type Board, isLevel, type Mode, rulesOf } from "../game/families.ts";
import type { Heading } from "../game/match.ts";
import { gameFrom } from "../game/replay.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import type { Hand } from "../laying/hand.ts";
import type { Level } from "../laying/level.ts";
import type { SharedGame } from "../laying/shared/state.ts";
import { duelLevel } from "../laying/versus-levels.ts";
import type { Choice, Contest, Contestant } from "./messages.ts";

export const USUAL_CHOICE: Choice = { contest: "duel", seats: 2, handicap: 0, size: 7, difficulty: "easy" };

/** In a race each seat has a game of its own, on the same puzzle. */
export function isRace(contest: Contest): contest is "tap" | "net" | "route" {
  return contest === "tap" || contest === "net" || contest === "route";
}

export function mostSeats(contest: Contest): number {
  return contest === "together" || contest === "against" ? 2 : MOST_SEATS;
}

/** Any board of the host's own, up to this many squares a side, keeps a room of 32 quick and can be read on a phone. */
export const LONGEST_OWN_SIDE = 25;

/** Undefined if a room cannot play it. */
export function readOwnBoard(text: string): Board | undefined {
  const board = unlessFaulty(() => readBoard(text));
  if (!board || Math.max(board.grid.width, board.grid.height) > LONGEST_OWN_SIDE) return undefined;
  const played = unlessFaulty(() => readBoard(writeBoard(ownBoard(board, USUAL_CHOICE))));
  const result = played && rulesOf(played.mode).result(gameFrom({ board: played, deal: 0 }));
  return result?.outcome === "unfinished" ? board : undefined;
}

/** A board of the host's as a room plays it. Of a level, a duel takes only the ground. */
export function ownBoard(board: Board, choice: Choice): Board {
  if (!isLevel(board)) return board;
  const { grid, pieces, name } = board;
  return { ...duelFor(choice, ""), grid, pieces, name };
}

/** Only two can have a handicap. */
export function duelFor({ seats, handicap }: Choice, seed: string): Level {
  return duelLevel(seed, seats === 2 ? handicap : 0, seats);
}

export function contestHeading(mode: Mode, players: readonly Pick<Contestant, "name" | "kind">[]): Heading {
  const lineup = players.map(({ name, kind }) => ({ name, bot: kind !== "person" }));
  const request: Request = { kind: "online", mode, seed: "", lineup };
  return { title: contestTitle(players.map(({ name }) => name)), level: 1, request };
}

export function contestTitle(names: readonly string[]): string {
  const first = names.slice(0, 3).join(" · ");
  return names.length > 3 ? `${first} +${names.length - 3}` : first;
}

/** Each seat's, where pieces are dealt. */
export function handsIn(contest: Contest, game: AnyGame): readonly Hand[] {
  if (isRace(contest)) return [];
  return contest === "duel" ? (game as DuelGame).duellists.map(({ game }) => game) : (game as SharedGame).hands;
}
