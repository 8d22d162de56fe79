import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const LEVEL = (name) => `name: ${name}\ntarget: 2\n>--\n`;

function edit(player, change) {
  player.app.edit(({ draft }) => change(draft));
  return player.wait(500);
}

const begun = () => edit(new Player().start("mode=editor"), (draft) => draft.add(LEVEL("Two")));
const add = (player, name) => edit(player, (draft) => draft.add(LEVEL(name)));
const lengths = (player) =>
  player
    .another()
    .app.profile.packs.list()
    .map(({ levels }) => levels.length);

test("a draft changed in two tabs is kept twice, and each tab goes on with its own", () => {
  const one = begun();
  const other = one.another().start("mode=editor");
  for (const name of "34567") add(one, name);
  edit(other, (draft) => draft.type(LEVEL("Changed")));
  expect([lengths(one), other.app.notice]).toEqual([[2, 7], expect.stringMatching(/Both copies are kept/)]);
  add(one, "8");
  expect(lengths(add(other, "3"))).toEqual([3, 8]);
});

test("an import replaces a draft that it follows on from, sets none back, and keeps both if they differ", () => {
  const here = begun();
  const old = here.app.profile.export();
  const there = add(new Player().open(old).start("mode=editor"), "There");
  expect(lengths(here.open(there.app.profile.export()).open(old))).toEqual([3]);

  edit(here.press("back").start("mode=editor"), (draft) => draft.remove());
  here.open(add(there, "Again").app.profile.export());
  expect([lengths(here).sort(), here.app.notice]).toEqual([[2, 4], expect.stringMatching(/both copies are kept/)]);
});

test("a draft deleted in one tab is stored again by a change in the other", () => {
  const one = begun();
  const { packs } = one.another().app.profile;
  packs.delete(packs.list()[0].id);
  expect(lengths(add(one, "3"))).toEqual([3]);
});

test("a level that was left with a slip in its text opens on its own board, and keeps the text", () => {
  const text = "mode: net\n╶┐\n╶┘\nz";
  const player = edit(begun(), (draft) => {
    draft.open(0);
    draft.type(text);
  });
  const { draft } = player.another().start("mode=editor").app.screen.editor;
  expect([draft.board.mode, draft.board.grid.height, draft.text, draft.error.line]).toEqual(["net", 2, text, 4]);
  draft.open(1);
  draft.open(0);
  expect(draft.board.mode).toBe("net");
});
