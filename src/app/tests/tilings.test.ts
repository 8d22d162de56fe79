import { expect, test } from "vitest";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { Player } from "../app.testing.ts";
import { checkMatch } from "../monkey.testing.ts";

const KINDS = ["size=4", "size=4&wrap&walls=0.2", "size=7&outline=ring"];

test.each(TILING_NAMES.flatMap((grid) => KINDS.map((kind) => [grid, kind])))(
  "a %s Net with %s is saved, continued, solved, verified and shared",
  (grid, kind) => {
    const first = new Player().start(`mode=net&seed=kept&grid=${grid}&${kind}`);
    first.click(first.game.board.tiles.findLastIndex(Boolean)).app.suspend();
    const player = first.another().pick("Continue", "Resume");
    expect(player.game.board).toEqual(first.game.board);
    expect(player.solve().menu.title).toMatch(/^Solved/);
    checkMatch(player.app);
    const { clipboard } = player.pick("Share", "This board").host;
    expect(new Player().open(clipboard).game.board).toEqual(first.game.start);
  },
);
