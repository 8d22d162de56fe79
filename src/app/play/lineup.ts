import type { Request } from "../../catalog/request.ts";
import { RIVALS, rungOf } from "../../catalog/rivals.ts";
import { type Controller, type Drive, Loop } from "../../game/loop.ts";
import type { Match } from "../../game/match.ts";
import { seatOf } from "../../game/replay.ts";
import { botName, type Named, PLAYERS, YOU } from "../../messages/names.ts";
import type { Host } from "../services/host.ts";
import { inPart } from "../services/parts.ts";

const rivals = inPart("modes", () => import("./rival.ts"));

/** Whoever is in a seat. */
export interface Occupant extends Named {
  /** Whether it is a person at this machine. */
  readonly here: boolean;
  /** A bot's rung of the ladder. */
  readonly rung?: number;
  /** What gives its commands, if a program on this machine does. */
  readonly controller?: Controller;
}

/** Who plays a match, seat by seat, and what moves it on. */
export interface Lineup {
  readonly occupants: readonly Occupant[];
  readonly drive: Drive;
}

/** Who is in each seat of a game on one machine. */
export function occupantsOf(request: Request, seats: number): Occupant[] {
  const rung = rungOf(request);
  const you = { name: YOU, you: true, here: true };
  if (request.kind === "online") {
    return Array.from({ length: seats }, (_, seat) => {
      const { name = "", bot = false } = request.lineup[seat] ?? {};
      return { name: bot ? botName(name) : name, here: false };
    });
  }
  const bot = (rung: number) => ({ name: RIVALS[rung - 1].name, here: false, rung });
  if (!rung && seats <= PLAYERS.length) return seats === 1 ? [you] : PLAYERS.map((name) => ({ name, here: true }));
  // A crowd is filled with the whole ladder, round and round.
  const rungAt = (seat: number) => rung ?? 1 + ((seat + RIVALS.length - 1) % RIVALS.length);
  return Array.from({ length: seats }, (_, seat) => (seat === (request.seat ?? 0) ? you : bot(rungAt(seat))));
}

export function localLineup(request: Request, match: Match, host: Host): Lineup {
  const occupants = occupantsOf(request, match.seats).map((occupant, seat) => ({
    ...occupant,
    controller: occupant.rung ? rivals().rivalController(request, occupant.rung, seat, host) : undefined,
  }));
  const controllers = occupants.map(({ controller }) => controller);
  return { occupants, drive: new Loop(match, controllers) };
}

/** Whether a game takes two people at this machine. */
export function takesTwo({ lineup }: { readonly lineup: Lineup }): boolean {
  return lineup.occupants.filter(({ here }) => here).length === 2;
}

/** Whether a person has done anything that it would be a pity to lose. A bot's moves are not that. */
export function hasBegun({ match, lineup }: { readonly match: Match; readonly lineup: Lineup }): boolean {
  if (match.roundIndex > 0) return true;
  return match.timeline.round().commands.some(({ command }) => !lineup.occupants[seatOf(command)]?.controller);
}
