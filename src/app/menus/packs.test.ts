import { describe, expect, test } from "vitest";
import { readBoard } from "../../formats/boards/boards.ts";
import { findCode } from "../../formats/links/link.ts";
import { isSolved } from "../../turning/water.ts";
import { Player } from "../app.testing.ts";

const LEVEL = "target: 2\n>--\n";
const FLAWED = "target: 2\n>#.\n";
const SOLVED = "mode: net\n╶┐\n╶┘\n";
const EMPTY = "mode: net\n..\n..\n";
const ROUTE = "mode: route\ntray:\no: pipe ─\nd: drain west\n>od\n";

/** Someone who has drawn these levels, and pressed Share with the last one open. */
function sharing(...texts) {
  const player = new Player().start("mode=editor");
  player.app.edit(({ draft }) => {
    draft.type(texts[0]);
    for (const text of texts.slice(1)) draft.add(text);
  });
  return player.press("pause");
}

describe("sharing from the editor", () => {
  test("one level goes as one level, and a solved puzzle goes scrambled", () => {
    const author = sharing(LEVEL, SOLVED).pick("Share this level");
    const friend = new Player().open(author.host.clipboard);
    expect([friend.app.screen.kind, friend.game.solved, friend.app.profile.packs.list()]).toEqual(["play", false, []]);
    expect(author.app.profile.packs.list()[0].levels[1]).toBe(SOLVED);
  });

  test("a Route goes with its pieces in the tray", () => {
    expect(findCode(sharing(ROUTE).pick("Share this level").host.clipboard).board.tray).toHaveLength(1);
  });

  test.each([
    [FLAWED, "It cannot be won. The source"],
    ["mode: net\n╶┼\n", "It has no solution."],
    ["mode: route\ntray: │\nd: drain west\n>.d\n", "It has no solution."],
  ])("%j goes only after a warning", (text, warning) => {
    const author = sharing(text).pick("Share this level");
    expect([author.menu.text[0], author.host.clipboard]).toEqual([expect.stringContaining(warning), ""]);
    expect(findCode(author.pick("Share anyway").host.clipboard)).toHaveProperty("board");
  });

  test.each([EMPTY, "mode: tap\ntap: 0\ndrain: 0\n┼┐\n", ">?"])("%j has nothing to share", (text) => {
    expect(sharing(text).pick("Share this level").labels).toEqual(["Back"]);
  });

  test("a pack's warning names each level, and what cannot be played is left out", () => {
    const author = sharing(SOLVED, EMPTY, FLAWED).pick("Share the pack");
    expect(author.menu.text).toEqual([
      expect.stringMatching(/^Level 2: .* left out/),
      expect.stringMatching(/^Level 3: /),
    ]);
    const { levels } = findCode(author.pick("Share anyway").host.clipboard).pack;
    expect([levels.length, isSolved(readBoard(levels[0]))]).toEqual([2, false]);
  });
});

describe("a pack", () => {
  const opened = (...levels) => new Player().open(`Pack: Mine\n${levels.join("---\n")}`);

  test("pays nothing for a puzzle that came solved or empty", () => {
    const player = opened(SOLVED, EMPTY);
    expect([player.menu.text, player.menu.items[1].disabled]).toEqual([["0 of 3 stars"], true]);
    expect(player.pick("1").wait(3000).app.screen.kind).toBe("play");
  });

  test("counts only the stars that can be won", () => {
    const player = opened(LEVEL, FLAWED, `stars: 1 2\n${LEVEL}`).pick("1").letRun().wait(1000);
    expect(player.menu).toMatchObject({ stars: 1, mostStars: 1 });
    const { text, items } = player.pick("Map").menu;
    expect([text, items[0].goal.words]).toEqual([["1 of 4 stars"], "Its one star is won"]);
  });

  test("numbers its levels, and passes over any that cannot be won, which hold no other back", () => {
    const player = opened(LEVEL, FLAWED, EMPTY, FLAWED, LEVEL);
    expect(player.menu.items[4].disabled).toBe(false);
    expect(player.pick("1").letRun().wait(1000).pick("Next level").stat("Level")).toBe("5");
  });

  test("offers no next level if that has an error", () => {
    const player = sharing(LEVEL, ">?").pick("Play the pack", "1").letRun().wait(1000);
    expect(player.labels).not.toContain("Next level");
  });
});
