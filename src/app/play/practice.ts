import { type Request, requestOf } from "../../catalog/request.ts";
import { rungOf } from "../../catalog/rivals.ts";
import type { Drive } from "../../game/loop.ts";
import { Match } from "../../game/match.ts";
import { type Instant, type Replay, roundsUntil } from "../../game/replay.ts";
import { REVIEW } from "../../messages/replay.ts";
import type { Services } from "../services/services.ts";
import { localLineup } from "./lineup.ts";
import { Session } from "./session.ts";

/** Who takes the place of a person that a duel was played against. */
const STAND_IN_RUNG = 3;

export function practiceSession(services: Services, replay: Replay, from: Instant, seat: number): Session {
  const { mode } = replay;
  const asked = requestOf(replay);
  const rival = mode === "duel" ? { rival: rungOf(asked) ?? STAND_IN_RUNG } : {};
  const request: Request = { kind: "practice", mode, seed: services.host.unique(), from, seat, ...rival };
  const title = asked.kind === "practice" ? replay.title : REVIEW.practice(replay.title);
  const match = Match.from({ ...replay, title, request, assisted: true, rounds: roundsUntil(replay, from) });
  const { occupants, drive } = localLineup(request, match, services.host);
  let moved = false;
  const waiting: Drive = {
    advance: (ticks) => drive.advance(moved ? ticks : 0),
    send(number, command) {
      moved = true;
      drive.send(number, command);
    },
  };
  services.notices.add(REVIEW.waits);
  return new Session(services, { id: services.host.unique() }, request, match, { occupants, drive: waiting });
}
