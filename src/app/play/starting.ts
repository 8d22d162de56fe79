// How a session begins: from a board, from a save, or at a run's next level.

import type { Request } from "../../catalog/request.ts";
import { rungOf } from "../../catalog/rivals.ts";
import { type Board, type Command, isLevel } from "../../game/families.ts";
import { Match } from "../../game/match.ts";
import { type Start, startOf } from "../../game/replay.ts";
import { nextStart } from "../../game/run.ts";
import type { Deal } from "../../laying/dealer.ts";
import { isContest } from "../../laying/level.ts";
import { PRACTICE } from "../../messages/keeping.ts";
import { GHOST_LOST } from "../../messages/starting.ts";
import { headingOf } from "../../messages/titles.ts";
import { inPart } from "../services/parts.ts";
import type { Services } from "../services/services.ts";
import { Session } from "./session.ts";

const lessons = inPart("modes", () => import("../../messages/school.ts"));

/** What a new session takes over from play that came before it. */
export interface Carried {
  /** Help was used on this same board and deal. */
  readonly assisted?: boolean;
  readonly commands?: readonly Command[];
}

/** `deal` replaces the dealer's seed that the request would give. */
export function newSession(
  services: Services,
  request: Request,
  board: Board,
  deal?: Deal,
  carried: Carried = {},
): Session {
  const { seed, level = 1 } = request;
  const start = timed(services, startOf(board, seed, level));
  const lesson = request.kind === "lesson" ? lessons().schoolTitle(request) : undefined;
  const match = new Match(headingOf(request, board, lesson), { ...start, deal: deal ?? start.deal });
  for (const command of carried.commands ?? []) match.apply(command);
  const favoured = rungOf(request) !== undefined && (request.handicap ?? 0) < 0;
  if (carried.assisted || favoured) match.noteHelp();
  const session = new Session(services, { id: services.host.unique() }, request, match);
  if (session.booking.practice) services.notices.add(PRACTICE);
  return session;
}

/** Undefined if the game has since been finished or dropped, as another tab may do. */
export function savedSession(services: Services, id: string): Session | undefined {
  const saved = services.profile.load(id);
  if (!saved || saved.finished) return undefined;
  const session = new Session(services, saved.slot, saved.request, Match.from(saved.replay));
  if (saved.request.challenge !== undefined && !session.race) services.notices.add(GHOST_LOST);
  return session;
}

export function nextRoundOf(services: Services, { request, match, race }: Session): Start {
  return timed(services, race?.startOf(match.roundIndex + 1) ?? nextStart(match, request.seed));
}

function timed({ profile }: Services, start: Start): Start {
  return isLevel(start.board) && !isContest(start.board) && profile.settings.untimed
    ? { ...start, untimed: true }
    : start;
}
