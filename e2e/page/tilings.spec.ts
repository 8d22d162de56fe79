import { expect } from "@playwright/test";
import { TILING_NAMES } from "../../src/pipes/tilings.ts";
import { test } from "./fixture.ts";

const middleOf = ({ box }) => [box.x + box.width / 2, box.y + box.height / 2];

async function open(player, options) {
  await player.open(`mode=net&seed=page&${options}`);
  await player.waitFor(player.grid);
  await player.wait(300);
  return player.cells();
}

async function stroke({ page }, [start, ...rest]) {
  await page.mouse.move(...start);
  await page.mouse.down();
  for (const point of rest) await page.mouse.move(...point, { steps: 2 });
  await page.mouse.up();
}

test("on every tiling a click on a cell reaches the tile that it names", async ({ player }) => {
  for (const [index, grid] of TILING_NAMES.entries()) {
    await open(player, `grid=${grid}&size=5&wrap=${index % 2 ? "yes" : "no"}`);
    await expect(player.stat("Locked")).toHaveText("0");
    const cells = await player.cells();
    await expect(player.stat("Wet")).toHaveText(new RegExp(`/${cells.length}$`));
    const picked = [0, cells.length >> 1, cells.length - 1];
    for (const at of picked) await player.page.mouse.click(...middleOf(cells[at]), { button: "middle" });
    await player.wait(50);
    const locked = async () => (await player.names()).flatMap((name, at) => (name.includes("locked") ? at : []));
    await expect.poll(locked, grid).toEqual(picked);
  }
});

test("a mouse marks an edge by a stroke and joins tiles by a drag, with no tool in hand", async ({ player }) => {
  const cells = await open(player, "grid=hexagonal&size=5");
  const [[x, y], [next]] = [middleOf(cells[11]), middleOf(cells[12])];
  const [edge, quarter] = [(x + next) / 2, (next - x) / 6];
  await stroke(player, [
    [edge - quarter, y],
    [edge + quarter, y],
  ]);
  await stroke(player, [
    [edge + 6 * quarter, y - quarter],
    [edge + 6 * quarter, y + quarter],
  ]);
  await stroke(player, [middleOf(cells[1]), middleOf(cells[2])]);
  await player.wait(300);
  const names = await player.names();
  expect(names[12]).toContain("marked joined west, marked not joined east");
  expect(names.slice(1, 3)).toEqual([expect.stringMatching(/ east\b/), expect.stringMatching(/ west\b/)]);
});

test("a board drawn move by move is the same picture as one drawn afresh", async ({ player }) => {
  const { page } = player;
  const cells = await open(player, "grid=trihexagonal&size=7&walls=0.3");
  for (const cell of cells.slice(8, 14)) await page.mouse.click(...middleOf(cell));
  await player.press("e", "j", "ArrowDown", "x", "f", "h");
  await player.wait(100);
  await player.press("u");
  await page.mouse.move(...middleOf(cells[0]));
  const picture = async () => {
    await player.wait(2000);
    return page
      .locator("canvas")
      .first()
      .evaluate((canvas) => canvas.toDataURL());
  };
  const stepwise = await picture();
  for (const colorScheme of ["dark", "light"] as const) {
    await player.emulate({ colorScheme });
    await expect.poll(async () => (await picture()) === stepwise).toBe(colorScheme === "light");
  }
});

test("a board that is showing a hint fills the width of a phone that is turned upright", async ({ player }) => {
  const { page } = player;
  await page.setViewportSize({ width: 844, height: 390 });
  await open(player, "grid=hexagonal&size=5");
  await player.press("h");
  await player.wait(300);
  await player.resize(390, 844);
  await expect
    .poll(async () => {
      await player.wait(300);
      const [board, footer] = await Promise.all(
        [player.grid, page.locator("footer")].map((part) => part.boundingBox()),
      );
      return [board.width > 340, footer.height < 120];
    })
    .toEqual([true, true]);
});
