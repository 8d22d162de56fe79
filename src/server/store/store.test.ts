import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sql } from "kysely";
import pino from "pino";
import { expect, onTestFinished, test } from "vitest";
import { Archive } from "./archive.ts";
import { openDatabase } from "./database.ts";
import { storedReplay, storeGame } from "./games.ts";
import { backUp } from "./operator.ts";
import { deletePlayer } from "./players.ts";
import { ratingTable } from "./ratings.ts";
import { describeStore, duel, gameAmong, playersIn } from "./store.testing.ts";

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "spillway-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function open(file = join(scratch(), "server.db")) {
  const db = await openDatabase(file);
  onTestFinished(() => db.destroy());
  return db;
}

describeStore("a file", open);

test("a backup opens with all that was stored, and never writes over a file", async () => {
  const [db, copy] = [await open(), join(scratch(), "copy.db")];
  await storeGame(db, duel("g", ...(await playersIn(db, "Ada", "Bo"))));
  await backUp(db, copy);
  await expect(backUp(db, copy)).rejects.toMatchObject({ code: "EEXIST" });
  expect(await ratingTable(await open(copy), "people")).toEqual(await ratingTable(db, "people"));
});

test("a deleted player's name is not left in the file", async () => {
  const file = join(scratch(), "server.db");
  const db = await openDatabase(file);
  const [ada, bo] = await playersIn(db, "Ada Secret", "Bo Stays");
  await storeGame(db, gameAmong("g", ada, bo));
  await deletePlayer(db, ada.id);
  await db.destroy();
  expect(["Ada Secret", "Bo Stays"].map((name) => readFileSync(file).includes(name))).toEqual([false, true]);
});

test("a database that a later version has upgraded is refused", async () => {
  const file = join(scratch(), "server.db");
  await sql`insert into kysely_migration values ('999 the future', '2999-01-01')`.execute(await open(file));
  await expect(openDatabase(file)).rejects.toThrow(/later version/);
});

test("a game that the database will not take waits on disk, for this process or the next", async () => {
  const [db, folder] = [await open(), scratch()];
  const [ada, bo] = await playersIn(db, "Ada", "Bo");
  await sql`pragma query_only = on`.execute(db);
  const [dying, living] = [1, 2].map(() => new Archive(db, folder, pino({ level: "silent" })));
  onTestFinished(() => living.close());
  await dying.keep(duel("first", ada, bo));
  await dying.close();
  const kept = await living.keep(duel("second", ada, bo));
  expect([kept.pending, await living.replayOf("first")]).toEqual([true, "replay of first"]);

  await sql`pragma query_only = off`.execute(db);
  expect(await kept.stored).toHaveLength(2);
  await expect.poll(() => readdirSync(folder)).toEqual([]);
  expect(await storedReplay(db, "first")).toBe("replay of first");
  expect(await ratingTable(db, "people")).toMatchObject([{ games: 2 }, { games: 2 }]);
});
