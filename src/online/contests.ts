// What can be played in a room, and what the referee and the client each need to know of it.

import { requestFor } from "../catalog/boards.ts";
import { boardFor } from "../catalog/making.ts";
import type { Request } from "../catalog/request.ts";
import type { Board, Game, Mode } from "../game/families.ts";
import type { Heading } from "../game/match.ts";
import type { DuelGame } from "../laying/duel/state.ts";
import type { Hand } from "../laying/hand.ts";
import { withQueues } from "../laying/level.ts";
import { rushLevel } from "../laying/rush.ts";
import type { SharedGame } from "../laying/shared/state.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import { finish } from "../pipes/work.ts";
import { type Choice, type Contest, type Contestant, MOST_SEATS } from "./messages.ts";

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
