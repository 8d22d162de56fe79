import { sketchOf } from "../../game/sketch.ts";
import { scoreOf } from "../../laying/score.ts";
import { distanceOf, type LayingGame } from "../../laying/state.ts";
import { points } from "../../messages/figures.ts";
import { ending, tallyRows } from "../../messages/laying.ts";
import { RESULT } from "../../messages/result.ts";
import type { Menu } from "./menu.ts";

/** All of a laying result but its title and its choices. `score` is the whole game's, of which this level is a part. */
export function layingSummary(game: LayingGame, score: number, stars?: number): Omit<Menu, "kind" | "title" | "items"> {
  const { level, tally, cleared } = game;
  const carried = score - scoreOf(tally);
  const nextStar = stars ? level.stars?.[stars - 1] : undefined;
  const filled = distanceOf(game);
  return {
    text: cleared ? (stars && nextStar ? [RESULT.toNextStar(nextStar - score, stars)] : []) : [ending(game)],
    stars: cleared ? stars : undefined,
    ...(!level.stars && { mostStars: 1 }),
    rows: [...(carried > 0 ? [[RESULT.carried, points(carried)] as const] : []), ...tallyRows(tally)],
    total: [RESULT.score, points(score)],
    highlights: {
      thresholds: level.stars && [RESULT.firstStar, ...level.stars.map(points)],
      count: { from: carried, to: score, words: points },
      picture: sketchOf(game),
      reach: cleared
        ? undefined
        : { fraction: Math.min(1, filled / level.target), text: RESULT.reach(filled, level.target) },
    },
  };
}
