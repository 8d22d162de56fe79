import { type Dialect, Kysely, Migrator, PostgresDialect, sql } from "kysely";
import { isPostgres } from "../settings.ts";
import type { Database, Tables } from "./schema.ts";
import { MIGRATIONS } from "./schema.ts";

/** Opens a `postgres://` URL or a file, and brings its tables up to date. */
export async function openDatabase(location: string): Promise<Database> {
  const dialect = isPostgres(location)
    ? await postgresDialect(location)
    : (await import("./embedded.ts")).embeddedDialect(location);
  const db = new Kysely<Tables>({ dialect });
  try {
    await migrate(db);
    return db;
  } catch (error) {
    await db.destroy().catch(() => {});
    throw error;
  }
}

async function postgresDialect(connectionString: string): Promise<Dialect> {
  const { Pool } = await import("pg");
  const pool = new Pool({
    connectionString,
    connectionTimeoutMillis: 3000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 5000,
    // A process that is cut off in the middle of a transaction must not keep its players' rows locked.
    idle_in_transaction_session_timeout: 10_000,
  });
  // A broken connection fails the query that uses it, which is where that is dealt with.
  pool.on("error", () => {}).on("connect", (client) => client.on("error", () => {}));
  return new PostgresDialect({ pool });
}

async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } }).migrateToLatest();
  if (!error) return;
  const done = sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const { rows } = await done.catch(() => ({ rows: [] }));
  const later = rows.some(({ name }) => !Object.hasOwn(MIGRATIONS, name));
  throw later ? new Error("a later version of Spillway has upgraded it") : error;
}

/** Resolves if the database answers. */
export async function pingDatabase(db: Database): Promise<void> {
  await db.selectFrom("games").select("id").limit(1).execute();
}
