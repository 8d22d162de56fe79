import { describe, expect, test } from "vitest";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { Match } from "../../game/match.ts";
import { duelLevel } from "../../laying/versus-levels.ts";
import { contestHeading } from "../../online/contests.ts";
import { dailyPlace, dailyTable, storeDaily } from "./dailies.ts";
import { storedReplay, storeGame } from "./games.ts";
import { findPlayers, fixName, removeResult, setBarred } from "./operator.ts";
import { STANDINGS } from "./places.ts";
import { deletePlayer, identify, newRecoveryCode, playerByToken, playerPage, recoverPlayer } from "./players.ts";
import { ratingTable } from "./ratings.ts";
import { MIGRATIONS } from "./schema.ts";

const BOARD = "2025-01-31/net";

export const playersIn = (db, ...names) => Promise.all(names.map((name) => identify(db, `token of ${name}`, name)));

export function duel(id, winner, loser, pool = "people") {
  const seats = [winner, loser].map((player, seat) => ({ player: player.id, points: 1 - seat }));
  return { id, finished: 1_700_000_000_123, replay: `replay of ${id}`, rated: { pool, seats } };
}

/** A real replay of a game between some players, or bots that have only a name. */
export function gameAmong(id, ...players) {
  const seats = players.map(({ id, name }) => ({ name, kind: id ? "person" : "bot" }));
  const match = new Match(contestHeading("duel", seats), { board: duelLevel("", 0, seats.length), deal: 1 });
  match.apply({ type: "resign" });
  return { id, finished: 1, replay: writeReplay(match.replay()), players: players.map(({ id }) => id ?? null) };
}

export function daily(player, standing, board = BOARD) {
  return { id: `${board} ${player.id}`, board, player: player.id, standing, score: 7, ticks: 180, sent: 5, replay: "" };
}

/** What must hold of either kind of database. `open` gives an empty one. */
export function describeStore(kind, open) {
  describe(`players in ${kind}`, () => {
    test("a token is one player, however many tabs bring it at once, and is stored only as a hash", async () => {
      const db = await open();
      const tabs = await playersIn(db, "Ada", "Ada", "Ada", "Ada");
      expect(new Set(tabs.map(({ id }) => id)).size).toBe(1);
      expect(await findPlayers(db, "")).toHaveLength(1);
      expect(JSON.stringify(await db.selectFrom("tokens").selectAll().execute())).not.toContain("token of");
    });

    test("a name is the player's to change until the operator gives one, and is only ever text", async () => {
      const db = await open();
      const { id } = await identify(db, "token", "Ada");
      expect(await identify(db, "token", "'); drop table-- 🚰")).toMatchObject({ id, name: "'); drop table-- 🚰" });
      expect([(await findPlayers(db, "DROP")).length, (await findPlayers(db, "%")).length]).toEqual([1, 0]);
      await fixName(db, id, "Polite");
      expect(await identify(db, "token", "Rude")).toMatchObject({ id, name: "Polite" });
    });

    test("a recovery code works once, however it is typed, and only the latest does", async () => {
      const db = await open();
      const [ada] = await playersIn(db, "Ada", "Phone");
      const [old, code] = [await newRecoveryCode(db, ada.id), await newRecoveryCode(db, ada.id)];
      expect(await recoverPlayer(db, old, "token of Phone")).toBeUndefined();
      const typed = ` ${code.toLowerCase().replaceAll("-", " – ").replaceAll("0", "o").replaceAll("1", "l")}\r\n`;
      expect(await recoverPlayer(db, typed, "token of Phone")).toMatchObject({ id: ada.id });
      expect(await playerByToken(db, "token of Phone")).toMatchObject({ id: ada.id });
      expect(await recoverPlayer(db, code, "a thief")).toBeUndefined();
    });

    test("one who deletes themselves leaves no row, and their rival keeps the game", async () => {
      const db = await open();
      const [ada, bo] = await playersIn(db, "Ada", "Bo");
      await storeGame(db, duel("g", ada, bo));
      await Promise.all([storeDaily(db, daily(ada, 1)), storeDaily(db, daily(bo, 2))]);
      await deletePlayer(db, ada.id);
      for (const table of ["players", "tokens", "ratings", "results", "dailies"]) {
        expect(JSON.stringify(await db.selectFrom(table).selectAll().execute())).not.toContain(ada.id);
      }
      expect((await playerPage(db, bo.id, "people")).history).toMatchObject([{ game: "g", rival: undefined }]);
      expect(await dailyPlace(db, BOARD, bo.id)).toMatchObject({ place: 1, of: 1 });
      expect(await storeGame(db, duel("gone in mid-match", bo, ada))).toMatchObject([{ provisional: true }, undefined]);
    });

    test("one who deletes themselves takes their name out of every replay, and leaves a namesake's", async () => {
      const db = await open();
      const [ada, bo] = await playersIn(db, "Ada Secret", "Bo");
      const [twin, drip] = [await identify(db, "a namesake", "Bo"), { name: "Drip" }];
      const game = gameAmong("g", ada, bo, drip, twin);
      await Promise.all([storeGame(db, game), storeGame(db, game)]);
      expect(await storedReplay(db, "g")).toBe(game.replay);
      await identify(db, "token of Ada Secret", "Renamed since");
      await Promise.all([deletePlayer(db, ada.id), deletePlayer(db, bo.id)]);
      await storeGame(db, gameAmong("gone in mid-match", ada, twin));

      const gone = { id: "gone", name: "Former player" };
      expect(await storedReplay(db, "g")).toBe(gameAmong("g", gone, gone, drip, twin).replay);
      expect(await storedReplay(db, "gone in mid-match")).toBe(gameAmong("g", gone, twin).replay);
      for (const { name } of await db.introspection.getTables()) {
        expect(JSON.stringify(await db.selectFrom(name).selectAll().execute())).not.toContain("Secret");
      }
    });

    test("games that were stored with their names in them open as they were, and lose a name too", async () => {
      const db = await open();
      const [ada, bo, cy] = await playersIn(db, "Ada", "Bo", "Cy");
      const [young, lost] = [
        { ...ada, name: "Young Ada" },
        { id: "lost", name: "Untraced" },
      ];
      const games = [{ ...duel("rated", bo, ada), ...gameAmong("rated", young, bo) }, gameAmong("room", cy, ada, lost)];
      for (const { players: _, ...game } of games) await storeGame(db, game);
      await db.schema.dropTable("seats").execute();
      await MIGRATIONS["004 names beside their replays"].up(db);
      const replays = () => Promise.all(games.map(({ id }) => storedReplay(db, id)));
      expect(await replays()).toEqual(games.map(({ replay }) => replay));

      await deletePlayer(db, ada.id);
      const titles = (await replays()).map((replay) => readReplay(replay).title);
      expect(titles).toEqual(["Former player · Bo", "Cy · Former player · Untraced"]);
    });
  });

  describe(`ratings in ${kind}`, () => {
    test("a game is rated once, however often and however many at a time store it", async () => {
      const db = await open();
      const [ada, bo] = await playersIn(db, "Ada", "Bo");
      const answers = await Promise.all([1, 2, 3, 4].map(() => storeGame(db, duel("g", ada, bo))));
      const changes = [162, -162].map((change) => ({ before: 1500, after: 1500 + change, provisional: true }));
      expect(answers).toEqual([changes, changes, changes, changes]);
      expect(await ratingTable(db, "people")).toMatchObject([
        { name: "Ada", rating: 1662, games: 1 },
        { name: "Bo", rating: 1338, games: 1 },
      ]);
      expect(await ratingTable(db, "bots")).toEqual([]);
      expect(await storedReplay(db, "g")).toBe("replay of g");
    });

    test("games that end together each start from the rating that the last one left", async () => {
      const db = await open();
      const [ada, bo] = await playersIn(db, "Ada", "Bo");
      const games = Array.from({ length: 20 }, (_, n) => (n % 2 ? duel(`g${n}`, ada, bo) : duel(`g${n}`, bo, ada)));
      await Promise.all(games.map((game) => storeGame(db, game)));
      const page = await playerPage(db, ada.id, "people");
      expect(page).toMatchObject({ games: 20, provisional: false });
      expect(page.history.reduce((sum, { change }) => sum + change, 1500)).toBe(page.rating);
    });

    test("a game that cannot be rated is not stored either", async () => {
      const db = await open();
      const [ada] = await playersIn(db, "Ada");
      await expect(storeGame(db, duel("g", ada, ada))).rejects.toThrow();
      expect([await storedReplay(db, "g"), await ratingTable(db, "people")]).toEqual([undefined, []]);
    });

    test("removing a game gives back its points", async () => {
      const db = await open();
      const [ada, bo] = await playersIn(db, "Ada", "Bo");
      await storeGame(db, duel("fair", ada, bo));
      await storeGame(db, duel("foul", bo, ada));
      expect([await removeResult(db, "foul"), await removeResult(db, "foul")]).toEqual([true, false]);
      expect(await playerPage(db, ada.id, "people")).toMatchObject({ rating: 1662, games: 1 });
    });
  });

  describe(`the Daily's tables in ${kind}`, () => {
    test("a place is one more than the number of better results", async () => {
      const db = await open();
      const standings = [0, 15, 16, 16, 17, 255, 256, 4095, 70_000, 70_000, 70_001, STANDINGS - 1].reverse();
      const players = await playersIn(db, ...standings.map((_, n) => `P${n}`));
      await Promise.all(players.map((player, n) => storeDaily(db, daily(player, standings[n]))));
      await storeDaily(db, daily(players[0], 3, "2025-01-31/tap"));
      const places = standings.map((own) => 1 + standings.filter((other) => other < own).length);
      expect(await Promise.all(players.map(({ id }) => dailyPlace(db, BOARD, id)))).toMatchObject(
        places.map((place) => ({ place, of: standings.length, seconds: 1.5 })),
      );
      expect((await dailyTable(db, BOARD)).map(({ place }) => place)).toEqual(places.toReversed());
    });

    test("there is no second try, even once the first is removed", async () => {
      const db = await open();
      const [ada, bo, cy] = await playersIn(db, "Ada", "Bo", "Cy");
      const tries = await Promise.all([1, 2].map((n) => storeDaily(db, { ...daily(ada, 9), id: `try ${n}` })));
      expect(tries.toSorted()).toEqual([false, true]);
      await Promise.all([storeDaily(db, daily(bo, 10)), storeDaily(db, daily(cy, 11))]);
      await removeResult(db, (await dailyPlace(db, BOARD, ada.id)).game);
      await setBarred(db, bo.id, true);
      expect(await storeDaily(db, daily(ada, 1))).toBe(false);
      expect(await dailyTable(db, BOARD)).toMatchObject([{ name: "Cy", place: 1 }]);
      expect(await dailyPlace(db, BOARD, cy.id)).toMatchObject({ place: 1, of: 1 });
    });
  });
}
