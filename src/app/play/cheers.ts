import type { GameEvent } from "../../game/families.ts";
import { pointsOf } from "../../laying/score.ts";
import { CHEERS } from "../../messages/cheers.ts";
import { signed } from "../../messages/figures.ts";
import type { Square } from "../../pipes/grid.ts";
import type { CountedEvent } from "../services/outbox.ts";

/** Points or praise, to be shown where they were earned. */
export interface Cheer {
  readonly square: Square;
  readonly text: string;
  /** A smaller line beneath. */
  readonly streak?: string;
  /** How much to make of it: 0 for a pipe's plain worth or a cost, and up to HOTTEST. */
  readonly heat: number;
  /** Whether to stand to one side, because a fountain is about to rise from its square. */
  readonly aside?: boolean;
  /** Whether it is no more than a pipe's own worth. */
  readonly plain?: boolean;
}

export const HOTTEST = 6;

/** Alternating between two queues is cheered at every so many pipes in a row. */
const ALTERNATE_RUN = 4;

function versusCheer(event: GameEvent): Cheer | undefined {
  switch (event.type) {
    case "dodged":
    case "clashed":
    case "blocked":
      return { square: event.square, text: CHEERS[event.type], heat: 1 };
    case "shoved":
      return { square: event.square, text: CHEERS.shoved, heat: 0 };
    case "cancelled":
      return { square: event.targets[0], text: CHEERS.cancelled(event.targets.length), heat: heatOf(event.targets) };
    case "attacked": {
      const { strike, targets } = event;
      return strike && { square: strike.square, text: CHEERS.sent(targets.length), heat: heatOf(targets) };
    }
    default:
      return undefined;
  }
}

function heatOf(rocks: readonly Square[]): number {
  return Math.min(HOTTEST, 1 + rocks.length);
}

export function cheerFor(event: CountedEvent): Cheer | undefined {
  if (!("awards" in event)) return versusCheer(event);
  const square = "stop" in event ? event.stop.square : "square" in event ? event.square : undefined;
  const has = (line: string) => event.awards.some((award) => award.line === line);
  const paid = pointsOf(event.awards.filter(({ line }) => !("stop" in event) || line === "drain"));
  const { inARow = 1 } = event;
  if (square === undefined || paid === 0) return undefined;

  const cheer = (words: string, heat: number): Cheer => ({ square, text: `${words} ${signed(paid)}`.trim(), heat });
  const onStreak = (words: string, heat: number): Cheer => {
    return {
      ...cheer(words, Math.min(HOTTEST, heat + inARow - 1)),
      streak: inARow > 1 ? CHEERS.streak(inARow) : undefined,
    };
  };
  if (event.type === "linked") return onStreak(CHEERS.linked(event.ahead.length), event.ahead.length > 2 ? 2 : 1);
  if (event.type === "crossed")
    return has("crossGoal") ? onStreak(CHEERS.crossGoal, HOTTEST) : onStreak(CHEERS.crossed, 2);
  if (event.type === "flooded") return cheer(CHEERS.flooded, HOTTEST);
  if (event.type === "drained") return { ...cheer(CHEERS.drain, 3), aside: true };
  if (has("early")) return cheer(CHEERS.early, 1);
  if (has("bonus")) return cheer(CHEERS.bonus, 2);
  if (has("alternated") && inARow % ALTERNATE_RUN === 0) {
    return cheer(CHEERS.alternated(inARow), Math.min(HOTTEST, inARow / ALTERNATE_RUN));
  }
  return paid > 0 ? { ...cheer("", 0), plain: true } : cheer("", 0);
}
