// All that the operator's commands do to a database.
import { rm, writeFile } from "node:fs/promises";
import { sql } from "kysely";
import { strikeDailies } from "./dailies.ts";
import { removeGame } from "./games.ts";
import type { StoredPlayer } from "./players.ts";
import type { Database } from "./tables.ts";

export { copyDatabase } from "./copy.ts";
export { openDatabase } from "./database.ts";

/** The player with this id, or those whose names hold this text. */
export function findPlayers(db: Database, text: string): Promise<StoredPlayer[]> {
  const pattern = `%${text.replace(/[!%_]/g, "!$&")}%`;
  return db
    .selectFrom("players")
    .selectAll()
    .where((row) => row.or([row("id", "=", text), sql<boolean>`lower(name) like lower(${pattern}) escape '!'`]))
    .orderBy("created")
    .execute();
}

/** Gives a name that the player cannot change. */
export async function fixName(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable("players").set({ name, name_fixed: 1 }).where("id", "=", id).execute();
}

/** Barring also takes the player's results off the Daily's tables, for good. */
export function setBarred(db: Database, id: string, barred: boolean): Promise<void> {
  return db.transaction().execute(async (db) => {
    await db
      .updateTable("players")
      .set({ barred: Number(barred) })
      .where("id", "=", id)
      .execute();
    if (barred) await strikeDailies(db, "player", id);
  });
}

/** Removes a game or a Daily's result. False if there is none with this id. */
export async function removeResult(db: Database, id: string): Promise<boolean> {
  return (await removeGame(db, id)) || (await db.transaction().execute((db) => strikeDailies(db, "id", id))) > 0;
}

/** Writes a whole copy of an embedded database to a new file. */
export async function backUp(db: Database, file: string): Promise<void> {
  await writeFile(file, "", { flag: "wx", mode: 0o600 });
  try {
    await sql`vacuum into ${file}`.execute(db);
  } catch (error) {
    await rm(file);
    throw error;
  }
}
