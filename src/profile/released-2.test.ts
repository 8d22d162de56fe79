import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { memoryStore, Player } from "../app/app.testing.ts";
import { findCode } from "../formats/links/link.ts";
import { readReplay, writeReplay } from "../formats/saves/replay.ts";
import { verifyReplay } from "../game/match.ts";
import { StoreFull } from "./store.ts";

const FOLDER = new URL("../formats/fixtures/c890dbb/", import.meta.url);
const released = (name) => readFileSync(new URL(name, FOLDER), "utf8");
const namesIn = (folder) => readdirSync(new URL(folder, FOLDER)).map((name) => name.split(".")[0]);

function fromFolder() {
  const store = memoryStore();
  for (const key of namesIn("store")) store.write(key, released(`store/${key}.save.json`));
  return new Player({ store });
}

test.each(namesIn("replays"))("the released %s replay and its codes open whole", (name) => {
  const text = released(`replays/${name}.json`);
  const replay = readReplay(text);
  const { board, deal } = replay.rounds[0];
  expect(verifyReplay(replay)).toMatchObject({ result: JSON.parse(text).result, matches: true });
  expect(findCode(released(`codes/${name}-replay.txt`))).toEqual({ replay });
  expect(findCode(released(`codes/${name}-board.txt`))).toEqual({ board, deal });
  expect(readReplay(writeReplay(replay))).toEqual(replay);
});

test("a released challenge, its answer and a pack open", () => {
  const opened = (name) => new Player().open(released(name)).menu;
  expect(opened("codes/challenge.txt")).toMatchObject({ title: "Ann challenges you", total: ["To beat", "7,400"] });
  expect(opened("codes/challenge-answer.txt").title).toBe("Bob beat Ann");
  for (const name of ["codes/pack.txt", "pack.txt"]) expect(opened(name)).toMatchObject({ kind: "map", title: "Tiny" });
});

test("a move that is cut short after any step, by a kill or a full disk, loses nothing", () => {
  const left = Object.entries(JSON.parse(released("local-storage.json")));
  const holding = () => {
    const store = memoryStore();
    for (const [key, text] of left) store.write(key.replace("spillway:", ""), text);
    return store;
  };
  const whole = new Player({ store: holding() }).app.profile.export();
  expect(JSON.parse(whole).games).toHaveLength(19);
  // Each entry is written anew and then removed. The odd stride stops at both kinds of step.
  for (let steps = 0; steps < 2 * left.length + 6; steps += 3) {
    const store = holding();
    let life = steps;
    const failing = (act) => (key, text) => {
      if (life-- <= 0) throw new StoreFull();
      act(key, text);
    };
    const cutShort = new Player({ store: { ...store, write: failing(store.write), remove: failing(store.remove) } });
    expect([cutShort.app.profile.export(), new Player({ store }).app.profile.export()]).toEqual([whole, whole]);
  }
});

describe.each([
  ["save folder", fromFolder],
  ["export", () => new Player().open(released("profile.json"))],
])("a released %s", (_, returning) => {
  test("has its settings, Daily, packs and drafts", () => {
    const { profile } = returning().app;
    expect(profile.settings).toMatchObject({ volume: 30, music: 20, name: "Ann", tiling: "hexagonal" });
    expect(profile.daily("tap", "2026-03-14")).toMatchObject({ outcome: "won", ticks: 360 });
    const packs = profile.packs.list().map(({ name, levels, draft }) => [name, levels.length, draft]);
    expect(packs).toEqual([
      ["My draft", 2, true],
      ["Tiny", 3, false],
    ]);
    expect(profile.packs.stars(profile.packs.list()[1].levels[0])).toBe(2);
  });

  test("has its bests, each with a replay that gives it", () => {
    const { profile } = returning().app;
    expect(profile.bests()).toHaveLength(8);
    for (const { id, result } of profile.bests()) expect(verifyReplay(profile.load(id).replay).result).toEqual(result);
  });

  test("has its unfinished games, just where they were left", () => {
    const player = returning();
    const results = player.app.profile.unfinished().map(({ id, title, result }) => {
      const later = player.another();
      later.app.resume(id);
      expect(later.replay.result).toEqual(result);
      return `${title} ${result.score} ${result.ticks}`;
    });
    expect(results).toEqual([
      "Net 5x5, hexagons, easy 2 120",
      "Rush 1000 192",
      "Bonus round 0 240",
      "Rush, Expert 100 324",
      "Rush together 200 158",
      "Duel 0 816",
      "Duel with Eddy 4650 3540",
    ]);
  });
});
