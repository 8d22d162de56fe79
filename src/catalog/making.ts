// From a request to its board. This brings in every generator.

import type { Board } from "../game/families.ts";
import { generateRoute } from "../laying/route/generate.ts";
import { againstLevel, duelLevel } from "../laying/versus-levels.ts";
import type { Work } from "../pipes/work.ts";
import { generateNet } from "../turning/net/generate.ts";
import { generateTap } from "../turning/tap/generate.ts";
import { asAsked, rushFor } from "./boards.ts";
import { campaignLevel } from "./campaign.ts";
import type { Request } from "./request.ts";
import { calmedFor, rungOf } from "./rivals.ts";

/** The board asked for, and the request as it was met: with today's scoring, and the difficulty that it really has. */
export function* boardFor(request: Request): Work<{ board: Board; request: Request }> {
  const { seed } = request;
  switch (request.kind) {
    case "run":
    case "bonus":
      return rushFor(request);
    case "campaign":
      return asAsked(request, campaignLevel(request.level));
    case "against":
      return { board: againstLevel(seed), request };
    case "duel":
      return { board: calmedFor(duelLevel(seed, request.handicap), rungOf(request)), request };
    case "tap":
      return { board: yield* generateTap(request), request };
    case "route": {
      const { board, difficulty } = yield* generateRoute(request);
      return { board, request: { ...request, difficulty } };
    }
    case "net": {
      const { board, difficulty } = yield* generateNet(request);
      return { board, request: { ...request, difficulty } };
    }
    default:
      throw new TypeError(`A ${request.kind} game brings its own board.`);
  }
}
