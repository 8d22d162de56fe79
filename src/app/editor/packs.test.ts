import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const LEVEL = (name) => `name: ${name}\ntarget: 2\nstars: 100 100000\n>--\n`;
const PUZZLE = "mode: net\n╷╴\n";
const PACK = `Pack: Tiny <b>\n${[LEVEL("One"), PUZZLE, LEVEL("Three"), LEVEL("Four"), LEVEL("Five")].join("---\n")}`;

const starsOf = (player) => player.menu.items.slice(0, -1).map(({ stars }) => stars);
const openIn = (player) => player.menu.items.slice(0, -1).map(({ disabled }) => !disabled);

test.each(["web", "terminal"])("a pack plays like a small Campaign in the %s face, with stars of its own", (face) => {
  const player = new Player({ face }).open(PACK);
  expect([player.menu.kind, player.menu.title, openIn(player)]).toEqual([
    "map",
    "Tiny <b>",
    [true, true, true, false, false],
  ]);
  expect(player.pick("1").letRun().menu.stars).toBe(2);
  expect(player.wait(1000).pick("Next level").wait(100).click(0, "other").wait(3000).menu.stars).toBe(3);
  const later = player.another().open(PACK);
  expect([starsOf(later), openIn(later)]).toEqual([[2, 3, 0, 0, 0], Array(5).fill(true)]);
  expect([later.app.profile.stars(1).stars, later.app.profile.packs.list().length]).toEqual([0, 1]);
});

test("a pack passes on as a link and as a file", () => {
  const player = new Player().open(PACK).press("back").pick("Editor", "Tiny <b>", "Save as a file", "Share the pack");
  const [{ levels }] = player.app.profile.packs.list();
  expect(player.host.clipboard).toMatch(/^https:.*#sw3P\./);
  for (const text of [player.host.clipboard, ...player.host.files.values()]) {
    expect(new Player().open(text).app.profile.packs.list()).toMatchObject([{ name: "Tiny <b>", levels }]);
  }
});

test.each([
  ["no name", PACK.replace(/.*\n/, ""), "Unnamed pack"],
  [
    "a small p, a byte-order mark and CRLF",
    `\ufeff${PACK.replace("Pack", "pack").replaceAll("\n", "\r\n")}`,
    "Tiny <b>",
  ],
  ["one level", `Pack: Alone\n${LEVEL("One")}`, "Alone"],
  ["an escape code in its name", PACK.replace("<b>", "\x1b[2J"), expect.not.stringContaining("\x1b")],
])("a pack opens with %s", (_, text, title) => {
  expect(new Player().open(text).menu).toMatchObject({ kind: "map", title });
});

test("a deleted pack comes back with a backup, and its deletion does not travel", () => {
  const player = new Player().open(PACK).press("back");
  const backup = player.app.profile.export();
  expect(player.pick("Editor", "Tiny <b>", "Delete", "Delete").menu.title).toBe("Editor");
  expect(new Player().open(backup).open(player.app.profile.export()).app.profile.packs.list()).toHaveLength(1);
  expect(player.open(backup).app.notice).toBe("Profile imported. Added 1 pack.");
});
