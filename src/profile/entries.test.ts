import { describe, expect, test } from "vitest";
import { memoryStore, Player } from "../app/app.testing.ts";
import { edited, fixture } from "../formats/saves/document.testing.ts";
import { StoreFull } from "./store.ts";

const TAP = "mode=tap&size=4x4&seed=a";
const textsOf = (store) => store.keys().map(store.read);
const throwing = (error) => () => {
  throw error;
};

/** Every notice that shows while a player plays a little of everything. */
function noticesOf(player) {
  const seen = [player.app.notice];
  player.host.wake = () => player.app.notice !== seen.at(-1) && seen.push(player.app.notice);
  player.pick("Settings", "High contrast").start(TAP).wait(20_000).solve().start("mode=rush").click(0).wait(1000);
  expect(player.press("back").pick("Continue").game.pieces[0].kind).toBe("pipe");
  expect(player.app.profile.bests()).toHaveLength(1);
  return seen.filter(Boolean);
}

describe("a save that cannot be read", () => {
  const newer = edited("profile.json", (json) => Object.assign(json, { version: 99 }));
  const unreadable = [
    ["results-x", fixture("profile.json").slice(0, 500), "A damaged save was set aside, untouched."],
    ["game-x", "", "A damaged save was set aside, untouched."],
    ["results-x", newer, "A save from a newer version of Spillway was set aside, untouched."],
  ];

  test.each(unreadable)("under %s is set aside untouched, with one message", (key, text, message) => {
    const store = memoryStore();
    store.write(key, text);
    expect(noticesOf(new Player({ store }))).toEqual([message]);
    expect(new Player({ store }).app.notice).toBeUndefined();
    expect(store.keys().filter((name) => store.read(name) === text)).toEqual([expect.stringMatching(/^aside-/)]);
  });

  test.each(unreadable)("under %s stays where it is if it cannot be moved", (key, text, message) => {
    const store = { ...memoryStore(), rename: throwing(new StoreFull()) };
    store.write(key, text);
    expect(noticesOf(new Player({ store }))[0]).toBe(message);
    expect(store.read(key)).toBe(text);
  });

  test("is taken back once it can be read", () => {
    const store = memoryStore();
    store.write("aside-1-results-x", fixture("profile.json"));
    expect(new Player({ store }).app.settings.theme).toBe("dark");
    expect(store.keys()).not.toContain("aside-1-results-x");
  });

  test("is found out at Continue if the damage is deep inside, and harms no other", () => {
    const player = new Player().start(TAP).solve().start("mode=net&seed=a").click(0).press("back");
    const { store } = player.host;
    for (const key of store.keys()) store.write(key, store.read(key).replace("mode: net", "mode: nut"));
    const later = player.another().pick("Continue");
    expect([later.app.notice, later.labels[0]]).toEqual(["A damaged save was set aside, untouched.", "Play"]);
    expect(textsOf(store).join()).toContain("mode: nut");
    expect(later.app.profile.bests()).toHaveLength(1);
  });
});

describe("storage that refuses", () => {
  const denied = throwing(new Error("denied"));

  test.each([
    ["full", { write: throwing(new StoreFull()) }],
    ["read-only or denied", { write: denied, remove: denied, rename: denied }],
    ["read-only or denied", { keys: denied, read: denied, write: denied, remove: denied, rename: denied }],
  ])("as %s is told of once, and the game plays on from memory", (cause, failures) => {
    expect(noticesOf(new Player({ store: { ...memoryStore(), ...failures } }))).toEqual([
      expect.stringContaining(`Spillway cannot save, as its storage is ${cause}. You can still play.`),
    ]);
  });

  test("makes Q say that progress will be lost", () => {
    const player = new Player({ face: "terminal", store: { ...memoryStore(), write: denied } });
    expect(player.start(TAP).click(0).press("quit").menu.text).toEqual(["Your progress will be lost."]);
  });

  test("gets all that it missed once it recovers", () => {
    const working = memoryStore();
    const store = { ...working, write: denied };
    const player = new Player({ store }).start(TAP).solve();
    store.write = working.write;
    const { profile } = player.start("mode=rush").click(0).wait(500).another().app;
    expect([profile.bests(), profile.recent(), profile.unfinished()].map(({ length }) => length)).toEqual([1, 1, 1]);
  });

  test("for want of room removes nothing, and takes what it missed once the player has deleted something", () => {
    const roomy = memoryStore();
    let room = Number.POSITIVE_INFINITY;
    const write = (key, text) => {
      if (textsOf(roomy).join("").length + text.length > room) throw new StoreFull();
      roomy.write(key, text);
    };
    const player = new Player({ store: { ...roomy, write } });
    for (let games = 0; games < 9; games++) player.start(TAP + games).solve();
    const before = textsOf(roomy);
    room = before.join("").length;
    player.app.profile.change({ muted: true });
    player.open("Pack: Big\n>--\n---\n>---\n");
    expect([textsOf(roomy), player.app.profile.refusal]).toEqual([before, "full"]);

    player.app.profile.delete(...player.app.profile.recent().map(({ id }) => id));
    const { profile } = player.another().app;
    expect([player.app.profile.saved, profile.settings.muted, profile.packs.list().length]).toEqual([true, true, 1]);
  });
});
