import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { storeDaily } from "../../src/server/store/dailies.ts";
import { openDatabase } from "../../src/server/store/database.ts";
import { storeGame } from "../../src/server/store/games.ts";
import { daily, describeStore, duel, playersIn } from "../../src/server/store/store.testing.ts";
import { cleanUp, command, newFolder } from "../server/processes.ts";
import { startPostgres } from "./backing.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(cleanUp);

async function open(location?: string) {
  const db = await openDatabase(location ?? (await postgres.newDatabase()));
  onTestFinished(() => db.destroy());
  return db;
}

describeStore("PostgreSQL", open);

test("processes that start together migrate one database once", async () => {
  const url = await postgres.newDatabase();
  const [db] = await Promise.all([open(url), open(url), open(url)]);
  expect(await playersIn(db, "Ada")).toMatchObject([{ name: "Ada" }]);
});

test("`admin move` copies every row of every table, and only into an empty database", async () => {
  const [file, url] = [join(newFolder(), "server.db"), await postgres.newDatabase()];
  const source = await open(file);
  const players = await playersIn(source, ...Array.from({ length: 520 }, (_, n) => `Player ${n} 🚰`));
  for (const [n, player] of players.slice(1, 300).entries()) {
    await storeGame(source, duel(`game ${n}`, players[0], player));
    await storeDaily(source, daily(player, 1000 * n));
  }
  const move = () => command(["admin", "move", url, "--database", file]).ended;
  expect(await move()).toMatchObject({ status: 0, stdout: expect.stringContaining("Players: 520. Games: 299.") });
  expect(await move()).toMatchObject({ status: 2, stderr: expect.stringContaining("only an empty database") });

  const target = await open(url);
  const tables = await source.introspection.getTables();
  expect(tables.length).toBeGreaterThan(0);
  for (const { name } of tables) {
    const rowsOf = async (db) =>
      (await db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row)).sort();
    expect(await rowsOf(target), name).toEqual(await rowsOf(source));
  }
});
