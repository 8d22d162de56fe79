import type { Pool } from "../../online/api.ts";
import type { RatingChange } from "../../online/messages.ts";
import { lineupOf, nameless, renamed } from "./names.ts";
import { NEWCOMER, type Skill, shownRating, skillAfter, skillAfterRest } from "./ratings.ts";
import type { Database } from "./schema.ts";

export interface GameToStore {
  readonly id: string;
  readonly finished: number;
  /** The replay's file. */
  readonly replay: string;
  /** Each seat's player. A bot is none. */
  readonly players?: readonly (string | null)[];
  /** For a rated duel, each seat's player, and the 1, 0.5 or 0 points that they took. */
  readonly rated?: { readonly pool: Pool; readonly seats: readonly { player: string; points: number }[] };
}

/**
 * Stores a game and rates it, in one transaction, and gives each seat's change of rating. Storing it again changes
 * nothing and gives the same answer, so whoever is unsure whether it was stored may simply try again.
 */
export function storeGame(db: Database, game: GameToStore): Promise<(RatingChange | undefined)[]> {
  const { id, finished, replay, players = [], rated } = game;
  const lineup = players.length > 0 ? lineupOf(replay) : [];
  const seats = players.flatMap((player, seat) =>
    player ? [{ game: id, seat, player, name: lineup[seat].name }] : [],
  );
  return db.transaction().execute(async (db) => {
    const isNew = await db
      .insertInto("games")
      .values({ id, finished, replay: nameless(replay, seats) })
      .onConflict((conflict) => conflict.doNothing())
      .returning("id")
      .executeTakeFirst();
    for (const seat of isNew ? seats : []) {
      if (await isPlayer(db, seat.player)) await db.insertInto("seats").values(seat).execute();
    }
    if (!rated) return [];
    if (isNew) await rateGame(db, game, rated);
    const results = await db.selectFrom("results").selectAll().where("game", "=", id).execute();
    return rated.seats.map(({ player }) => {
      const result = results.find((result) => result.player === player);
      if (!result) return undefined;
      const { rating, provisional } = shownRating({ rating: result.after, deviation: result.deviation });
      return { before: Math.round(result.before), after: rating, provisional };
    });
  });
}

async function rateGame(db: Database, game: GameToStore, { pool, seats }: NonNullable<GameToStore["rated"]>) {
  const { id, finished } = game;
  const skills = new Map<string, Skill>();
  // Rows are always locked in one order, so that two games with a player in common cannot wait for each other.
  for (const player of seats.map(({ player }) => player).sort()) {
    const row = await lockRating(db, pool, player, finished);
    if (row) skills.set(player, skillAfterRest(row, finished - row.played));
  }
  for (const [seat, { player, points }] of seats.entries()) {
    const before = skills.get(player);
    if (!before) continue;
    const { rating, deviation, volatility } = skillAfter(
      before,
      skills.get(seats[1 - seat].player) ?? NEWCOMER,
      points,
    );
    await db
      .updateTable("ratings")
      .set((row) => ({ rating, deviation, volatility, games: row("games", "+", 1), played: finished }))
      .where("player", "=", player)
      .where("pool", "=", pool)
      .execute();
    await db
      .insertInto("results")
      .values({ game: id, player, pool, finished, points, before: before.rating, after: rating, deviation })
      .execute();
  }
}

/** A player's rating, which nobody else can change until the transaction ends. None if they have deleted themselves. */
async function lockRating(db: Database, pool: Pool, player: string, now: number) {
  if (!(await isPlayer(db, player))) return undefined;
  return db
    .insertInto("ratings")
    .values({ pool, player, ...NEWCOMER, games: 0, played: now })
    .onConflict((conflict) => conflict.columns(["player", "pool"]).doUpdateSet({ pool }))
    .returningAll()
    .executeTakeFirst();
}

/** A player may have deleted themselves in the middle of a game. */
async function isPlayer(db: Database, id: string): Promise<boolean> {
  return (await db.selectFrom("players").select("id").where("id", "=", id).executeTakeFirst()) !== undefined;
}

export async function storedReplay(db: Database, id: string): Promise<string | undefined> {
  const game = await db.selectFrom("games").select("replay").where("id", "=", id).executeTakeFirst();
  return game && renamed(game.replay, await db.selectFrom("seats").selectAll().where("game", "=", id).execute());
}

/** Takes a game away, and gives back the points of rating that it moved. False if there is none such. */
export function removeGame(db: Database, id: string): Promise<boolean> {
  return db.transaction().execute(async (db) => {
    const results = await db.deleteFrom("results").where("game", "=", id).returningAll().execute();
    for (const { player, pool, before, after } of results.sort((a, b) => (a.player < b.player ? -1 : 1))) {
      await db
        .updateTable("ratings")
        .set((row) => ({ rating: row("rating", "-", after - before), games: row("games", "-", 1) }))
        .where("player", "=", player)
        .where("pool", "=", pool)
        .execute();
    }
    return (await db.deleteFrom("games").where("id", "=", id).returning("id").execute()).length > 0;
  });
}
