import rate from "glicko2-lite";
import type { Pool, Rating, RatingRow } from "../../online/api.ts";
import type { Database } from "./schema.ts";

/** What Glicko-2 believes of a player. */
export interface Skill {
  readonly rating: number;
  readonly deviation: number;
  readonly volatility: number;
}

export const NEWCOMER: Skill = { rating: 1500, deviation: 350, volatility: 0.06 };
/** A rating that is less sure than this is provisional. */
const SURE = 110;
/** Glicko-2's points on its inner scale, on which volatility is measured. */
const SCALE = 173.7178;
/** Doubt grows with each such spell without a game: a settled rating is provisional again after about a year. */
const PERIOD_MS = 5 * 24 * 60 * 60 * 1000;
const TABLE_LENGTH = 100;

/** A skill after a game against a rival, in which the player took 1, 0.5 or 0 points. */
export function skillAfter(own: Skill, rival: Skill, points: number): Skill {
  const { rating, rd, vol } = rate(own.rating, own.deviation, own.volatility, [
    [rival.rating, rival.deviation, points],
  ]);
  return { rating, deviation: Math.min(rd, NEWCOMER.deviation), volatility: vol };
}

export function skillAfterRest(skill: Skill, milliseconds: number): Skill {
  const doubt = SCALE * skill.volatility * Math.sqrt(Math.max(0, milliseconds) / PERIOD_MS);
  return { ...skill, deviation: Math.min(Math.hypot(skill.deviation, doubt), NEWCOMER.deviation) };
}

/** A rating as players see it. */
export function shownRating({ rating, deviation }: Pick<Skill, "rating" | "deviation">): Rating {
  return { rating: Math.round(rating), provisional: deviation > SURE };
}

export async function skillOf(db: Database, pool: Pool, player: string): Promise<Skill & { games: number }> {
  const found = await db
    .selectFrom("ratings")
    .select(["rating", "deviation", "volatility", "games"])
    .where("player", "=", player)
    .where("pool", "=", pool)
    .executeTakeFirst();
  return found ?? { ...NEWCOMER, games: 0 };
}

/** The best of a pool, best first. */
export async function ratingTable(db: Database, pool: Pool): Promise<RatingRow[]> {
  const rows = await db
    .selectFrom("ratings")
    .innerJoin("players", "players.id", "ratings.player")
    .select(["player", "name", "rating", "deviation", "games"])
    .where("pool", "=", pool)
    .where("games", ">", 0)
    .where("barred", "=", 0)
    .orderBy("rating", "desc")
    .limit(TABLE_LENGTH)
    .execute();
  return rows.map(({ player, name, games, ...skill }) => ({ name, ...shownRating(skill), games, player }));
}
