import type { Mask } from "../pipes/side.ts";
import type { Level } from "./level.ts";
import { type Award, award } from "./score.ts";
import type { LayingGame } from "./state.ts";

export interface Tidiness {
  /** Of the pieces that the player has laid, how many the water has reached. */
  readonly used: number;
  /** The rest: still dry, or laid over. */
  readonly wasted: number;
}

/** Give the `wet` of the whole line to count the pipes that the water has yet to reach. */
export function tidinessOf(
  game: Pick<LayingGame, "marks" | "wet" | "laid" | "ebbed">,
  wet: readonly Mask[] = game.wet,
): Tidiness {
  const onBoard = game.marks.filter((mark, square) => mark.queue !== undefined && wet[square]).length;
  const used = onBoard + (game.ebbed?.pieces ?? 0);
  return { used, wasted: game.laid - used };
}

/** The multiplier, in tenths. It climbs from 1, with half the pieces wasted, to the level's most with none. */
export function tidyTenths({ tuning: { tidyMost = 1 } }: Level, { used, wasted }: Tidiness): number {
  return used > wasted ? 10 + Math.floor((10 * (tidyMost - 1) * (used - wasted)) / (used + wasted)) : 10;
}

/** What the multiplier adds to a level's score. The award's count is the multiplier in tenths. */
export function tidyAwards(level: Level, tidiness: Tidiness, score: number): Award[] {
  const count = tidyTenths(level, tidiness);
  return award("tidy", Math.floor((score * (count - 10)) / 10)).map((paid) => ({ ...paid, count }));
}
