import type { ColumnDefinitionBuilder, Kysely, Migration } from "kysely";
import { lineupOf, nameless } from "./names.ts";

/**
 * What the database holds, after every migration. Times are milliseconds since 1970, and a yes or no is 1 or 0, so that
 * both databases take the same queries.
 */
export interface Tables {
  players: {
    id: string;
    name: string;
    /** The operator gave the name, and the player cannot change it. */
    name_fixed: number;
    barred: number;
    /** The hash of their recovery code. */
    recovery: string | null;
    created: number;
  };
  /** One for each device that a player has used. */
  tokens: { hash: string; player: string };
  /** The replay has none of its players' names: see `names.ts`. */
  games: { id: string; finished: number; replay: string };
  /** Who sat where in a game, and under what name. */
  seats: { game: string; seat: number; player: string; name: string };
  ratings: {
    pool: string;
    player: string;
    rating: number;
    deviation: number;
    volatility: number;
    games: number;
    played: number;
  };
  /** What a rated game did to one of its players. */
  results: {
    game: string;
    player: string;
    pool: string;
    finished: number;
    /** 1 for a win, 0.5 for a draw and 0 for a loss. */
    points: number;
    before: number;
    after: number;
    deviation: number;
  };
  dailies: {
    id: string;
    /** As in 2025-01-31/rush. */
    board: string;
    player: string;
    /** Lower is better. Null for a try that the table does not show, which still stands in the way of a second. */
    standing: number | null;
    score: number;
    ticks: number;
    sent: number;
    replay: string;
  };
  /** How many of a Daily's results fall in each range of standings: see `places.ts`. */
  daily_counts: { board: string; node: number; count: number };
}

export type Database = Kysely<Tables>;

const key = (column: ColumnDefinitionBuilder) => column.primaryKey().notNull();
const needed = (column: ColumnDefinitionBuilder) => column.notNull();
const belongsTo = (parent: string) => (column: ColumnDefinitionBuilder) =>
  column.notNull().references(parent).onDelete("cascade");

/** It holds any time exactly, and unlike a 64-bit integer it comes back from PostgreSQL as a number. */
const NUMBER = "double precision";

/** Run in the order of their names. One that has been released is never edited: add another. */
export const MIGRATIONS: Record<string, Migration> = {
  "001 players and games": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("players")
        .addColumn("id", "text", key)
        .addColumn("name", "text", needed)
        .addColumn("name_fixed", "integer", needed)
        .addColumn("barred", "integer", needed)
        .addColumn("recovery", "text", (column) => column.unique())
        .addColumn("created", NUMBER, needed)
        .execute();
      await schema
        .createTable("tokens")
        .addColumn("hash", "text", key)
        .addColumn("player", "text", belongsTo("players.id"))
        .execute();
      await schema.createIndex("tokens_by_player").on("tokens").column("player").execute();
      await schema
        .createTable("games")
        .addColumn("id", "text", key)
        .addColumn("finished", NUMBER, needed)
        .addColumn("replay", "text", needed)
        .execute();
    },
  },
  "002 ratings": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("ratings")
        .addColumn("pool", "text", needed)
        .addColumn("player", "text", belongsTo("players.id"))
        .addColumn("rating", NUMBER, needed)
        .addColumn("deviation", NUMBER, needed)
        .addColumn("volatility", NUMBER, needed)
        .addColumn("games", "integer", needed)
        .addColumn("played", NUMBER, needed)
        .addPrimaryKeyConstraint("ratings_key", ["player", "pool"])
        .execute();
      await schema.createIndex("ratings_in_order").on("ratings").columns(["pool", "rating"]).execute();
      await schema
        .createTable("results")
        .addColumn("game", "text", belongsTo("games.id"))
        .addColumn("player", "text", belongsTo("players.id"))
        .addColumn("pool", "text", needed)
        .addColumn("finished", NUMBER, needed)
        .addColumn("points", NUMBER, needed)
        .addColumn("before", NUMBER, needed)
        .addColumn("after", NUMBER, needed)
        .addColumn("deviation", NUMBER, needed)
        .addPrimaryKeyConstraint("results_key", ["game", "player"])
        .execute();
      await schema.createIndex("results_by_player").on("results").columns(["player", "finished"]).execute();
    },
  },
  "003 the Daily's tables": {
    async up({ schema }: Kysely<unknown>) {
      await schema
        .createTable("dailies")
        .addColumn("id", "text", key)
        .addColumn("board", "text", needed)
        .addColumn("player", "text", belongsTo("players.id"))
        .addColumn("standing", "integer")
        .addColumn("score", "integer", needed)
        .addColumn("ticks", "integer", needed)
        .addColumn("sent", NUMBER, needed)
        .addColumn("replay", "text", needed)
        .addUniqueConstraint("one_try", ["player", "board"])
        .execute();
      await schema.createIndex("dailies_in_order").on("dailies").columns(["board", "standing", "sent"]).execute();
      await schema
        .createTable("daily_counts")
        .addColumn("board", "text", needed)
        .addColumn("node", "integer", needed)
        .addColumn("count", "integer", needed)
        .addPrimaryKeyConstraint("daily_counts_key", ["board", "node"])
        .execute();
    },
  },
  "004 names beside their replays": {
    async up(db: Database) {
      await db.schema
        .createTable("seats")
        .addColumn("game", "text", belongsTo("games.id"))
        .addColumn("seat", "integer", needed)
        .addColumn("player", "text", belongsTo("players.id"))
        .addColumn("name", "text", needed)
        .addPrimaryKeyConstraint("seats_key", ["game", "seat"])
        .execute();
      await db.schema.createIndex("seats_by_player").on("seats").column("player").execute();
      await moveNamesToSeats(db);
    },
  },
};

/**
 * Until then only a rated game said who had played it, and its result tells which seat was whose. Any other seat is
 * taken to be that of the one player with its name. A name that leads to nobody stays in its replay.
 */
async function moveNamesToSeats(db: Database): Promise<void> {
  const owners = new Map<string, string | undefined>();
  for (const { id, name } of await db.selectFrom("players").select(["id", "name"]).execute()) {
    owners.set(name, owners.has(name) ? undefined : id);
  }
  for (const { id: game } of await db.selectFrom("games").select("id").execute()) {
    const { replay } = await db.selectFrom("games").select("replay").where("id", "=", game).executeTakeFirstOrThrow();
    const decisive = db.selectFrom("results").selectAll().where("game", "=", game).where("points", "!=", 0.5);
    const results = await decisive.execute();
    const winner = JSON.parse(replay).result.outcome === "won" ? 0 : 1;
    const seats = lineupOf(replay).flatMap(({ name }, seat) => {
      const player = results.find(({ points }) => points === Number(seat === winner))?.player ?? owners.get(name);
      return player ? [{ game, seat, player, name }] : [];
    });
    if (seats.length === 0) continue;
    await db.insertInto("seats").values(seats).execute();
    await db
      .updateTable("games")
      .set({ replay: nameless(replay, seats) })
      .where("id", "=", game)
      .execute();
  }
}
