import fc from "fast-check";
import { expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { checkApp } from "../app/monkey.testing.ts";
import { altered, edited, fixture, readOrRefuse, scratched } from "../formats/saves/document.testing.ts";
import { EMPTY_SAVE, readSave, writeSave } from "./save.ts";

const PROFILE = fixture("profile.json");

test("a save reads back as it was written, and any part may be left out", () => {
  expect(readSave(writeSave(readSave(PROFILE)))).toEqual(readSave(PROFILE));
  expect(readSave(writeSave({}))).toEqual(EMPTY_SAVE);
});

test("an empty profile is exported in the current version, with the lists that scripts count on", () => {
  const lists = { settings: {}, bests: [], stars: [], dailies: [], games: [] };
  expect(JSON.parse(new Player().app.profile.export())).toMatchObject({ spillway: "save", version: 3, ...lists });
});

test.each([
  ["a setting out of range", ({ settings }) => Object.assign(settings.volume, { value: 101 }), "settings.volume.value"],
  ["an id that is a path", ({ games }) => Object.assign(games[0], { id: "../x" }), "games.0.id"],
  ["a game of two modes", ({ games }) => Object.assign(games[0].request, { kind: "run", mode: "rush" }), "games.0"],
  ["a level past the Campaign", ({ bests }) => Object.assign(bests[0].request, { level: 37 }), "bests.0.request.level"],
  ["four stars", ({ stars }) => Object.assign(stars[0], { stars: 4 }), "stars.0.stars"],
  ["a date that is none", ({ dailies }) => Object.assign(dailies[0], { date: "Friday" }), "dailies.0.date"],
])("one with %s is refused, with the place", (_, change, place) => {
  expect(() => readSave(edited("profile.json", change))).toThrow(`This save is damaged: ${place} should be`);
});

test("however a profile is damaged, it is refused whole or it can be played on from", () => {
  let imported = 0;
  fc.assert(
    fc.property(fc.oneof(scratched(PROFILE), altered(PROFILE), altered(PROFILE)), (text) => {
      const player = new Player({ face: "terminal" });
      const { app, host } = player;
      if (!readOrRefuse(() => app.profile.import(text))) return void expect(host.store.keys()).toEqual([]);
      imported++;
      for (const menu of ["Daily", "Settings", "Net"]) checkApp(player.press("back").pick(menu).app);
      for (const { id } of app.profile.unfinished()) {
        app.resume(id);
        checkApp(player.press("back").wait(100).press("restart", "yes").app);
      }
      expect(player.another().app.notice).toBeUndefined();
    }),
    { numRuns: 500 },
  );
  expect(imported).toBeGreaterThan(20);
});
