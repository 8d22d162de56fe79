import type { PlayerPage, Pool } from "../../online/api.ts";
import { hashOf, newCode, newId } from "../secrets.ts";
import { strikeDailies } from "./dailies.ts";
import { shownRating, skillOf } from "./ratings.ts";
import type { Database, Tables } from "./schema.ts";

export type StoredPlayer = Tables["players"];

const GAMES_ON_A_PAGE = 200;

export function playerByToken(db: Database, token: string): Promise<StoredPlayer | undefined> {
  return db
    .selectFrom("tokens")
    .innerJoin("players", "players.id", "tokens.player")
    .selectAll("players")
    .where("hash", "=", hashOf(token))
    .executeTakeFirst();
}

/** The player whose token this is, who is made if it is new. They take the name unless the operator has given one. */
export async function identify(db: Database, token: string, name: string): Promise<StoredPlayer> {
  const known = await playerByToken(db, token);
  if (known)
    return known.name === name || known.name_fixed ? known : { ...known, ...(await rename(db, known.id, name)) };
  const player = { id: newId(), name, name_fixed: 0, barred: 0, recovery: null, created: Date.now() };
  const isFirst = await db.transaction().execute(async (db) => {
    await db.insertInto("players").values(player).execute();
    const claimed = await db
      .insertInto("tokens")
      .values({ hash: hashOf(token), player: player.id })
      .onConflict((conflict) => conflict.doNothing())
      .returning("hash")
      .executeTakeFirst();
    // Two tabs may bring a new token at once.
    if (!claimed) await db.deleteFrom("players").where("id", "=", player.id).execute();
    return claimed !== undefined;
  });
  return isFirst ? player : identify(db, token, name);
}

function rename(db: Database, id: string, name: string): Promise<{ name: string } | undefined> {
  const update = db.updateTable("players").set({ name }).where("id", "=", id).where("name_fixed", "=", 0);
  return update.returning("name").executeTakeFirst();
}

/** A code of 100 bits that makes another device this player's, once. It takes the place of any earlier one. */
export async function newRecoveryCode(db: Database, id: string): Promise<string> {
  const code = newCode(5);
  await db
    .updateTable("players")
    .set({ recovery: hashOfCode(code) })
    .where("id", "=", id)
    .execute();
  return code;
}

/** Spends a recovery code, and makes the token its player's. */
export function recoverPlayer(db: Database, code: string, token: string): Promise<StoredPlayer | undefined> {
  return db.transaction().execute(async (db) => {
    const spend = db.updateTable("players").set({ recovery: null }).where("recovery", "=", hashOfCode(code));
    const player = await spend.returningAll().executeTakeFirst();
    if (!player) return undefined;
    await db
      .insertInto("tokens")
      .values({ hash: hashOf(token), player: player.id })
      .onConflict((conflict) => conflict.column("hash").doUpdateSet({ player: player.id }))
      .execute();
    return player;
  });
}

/** The same however the code was copied out: in either case, with any spacing, and with O for 0 or I or L for 1. */
function hashOfCode(code: string): string {
  const plain = code
    .normalize("NFKC")
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, "");
  return hashOf(plain.replaceAll("O", "0").replace(/[IL]/g, "1"));
}

/** Removes a player, with their tokens, ratings and Dailies. Their games stay for their rivals, without their name. */
export function deletePlayer(db: Database, id: string): Promise<void> {
  return db.transaction().execute(async (db) => {
    await strikeDailies(db, "player", id);
    await db.deleteFrom("players").where("id", "=", id).execute();
  });
}

export async function playerPage(db: Database, id: string, pool: Pool): Promise<PlayerPage | undefined> {
  const player = await db.selectFrom("players").selectAll().where("id", "=", id).executeTakeFirst();
  if (!player || player.barred) return undefined;
  const skill = await skillOf(db, pool, id);
  const results = await db
    .selectFrom("results as own")
    .leftJoin("results as other", (join) =>
      join.onRef("other.game", "=", "own.game").onRef("other.player", "!=", "own.player"),
    )
    .leftJoin("players as rival", "rival.id", "other.player")
    .select(["own.game", "own.finished", "own.points", "own.before", "own.after", "rival.name as rival"])
    .where("own.player", "=", id)
    .where("own.pool", "=", pool)
    .orderBy("own.finished", "desc")
    .limit(GAMES_ON_A_PAGE)
    .execute();
  const history = results.map(({ game, finished, points, before, after, rival }) => ({
    game,
    finished,
    outcome: (["lost", "drawn", "won"] as const)[2 * points],
    rating: Math.round(after),
    change: Math.round(after) - Math.round(before),
    rival: rival ?? undefined,
  }));
  return { player: id, name: player.name, ...shownRating(skill), games: skill.games, history };
}
