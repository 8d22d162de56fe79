import { expect, test } from "vitest";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import { Placement } from "../../web/board/placement.ts";
import { Player } from "../app.testing.ts";

test.each(TILING_NAMES)("on a wrapping board of %s, a hint's tile is shown beside those that it speaks of", (grid) => {
  const player = new Player().start(`mode=net&grid=${grid}&size=6x6&wrap=yes&seed=a`).wait(500);
  const placement = new Placement(player.game.board.grid, 0, player.game.board.tiles);
  const shifts = new Set();
  for (let presses = 0; presses < 60 && !player.game.solved; presses++) {
    const { hint, shift } = player.press("hint").wait(100).app.scene;
    if (!hint) continue;
    placement.shift = shift;
    shifts.add(String(shift));
    const [x, y] = placement.centreOf(hint.square);
    for (const tile of hint.involved.filter((tile) => placement.mesh.sideTowards(hint.square, tile))) {
      const [tileX, tileY] = placement.centreOf(tile);
      expect(Math.hypot(tileX - x, tileY - y)).toBeLessThan(2);
    }
  }
  expect(shifts.size).toBeGreaterThan(1);
});
