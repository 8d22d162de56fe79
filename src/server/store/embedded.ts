import { closeSync, mkdirSync, openSync } from "node:fs";
import { dirname } from "node:path";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteAdapter,
  type SqliteDatabase,
  SqliteDialect,
  SqliteDriver,
  type SqliteStatement,
} from "kysely";
import Libsql from "libsql";

const PRAGMAS = [
  // The operator's commands can use the file while the server does.
  "busy_timeout = 2000",
  "journal_mode = wal",
  // A commit is on the disk before it returns.
  "synchronous = full",
  "foreign_keys = on",
  // What a player deletes is wiped from the file, and not only marked as free.
  "secure_delete = on",
  // In kB. The first page of a large table is spread over more than the usual 2 MB.
  "cache_size = -4000",
];

/** The database that is one file. */
export function embeddedDialect(file: string): Dialect {
  const config = { database: async () => open(file) };
  return new (class extends SqliteDialect {
    override createDriver = () => new WritingDriver(config);
    override createAdapter = () => new AllOrNothingAdapter();
  })(config);
}

function open(file: string): SqliteDatabase {
  mkdirSync(dirname(file), { recursive: true });
  // The file is made private to its owner, and the system says why it cannot be more plainly than SQLite does.
  closeSync(openSync(file, "a", 0o600));
  const database = new Libsql(file);
  for (const pragma of PRAGMAS) database.exec(`pragma ${pragma}`);
  // A statement's memory is outside the heap, where the collector feels no pressure to free it, so each is made once.
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      database.exec("pragma wal_checkpoint(truncate)");
      database.close();
    },
    prepare(sql) {
      const statement = statements.get(sql) ?? database.prepare(sql);
      statements.set(sql, statement);
      return statement;
    },
  };
}

/** A transaction that begins by reading fails at once if another process writes meanwhile. This one waits its turn. */
class WritingDriver extends SqliteDriver {
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }
}

/** SQLite can roll back a change to its tables, though Kysely does not assume so. A migration must survive a kill. */
class AllOrNothingAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}
