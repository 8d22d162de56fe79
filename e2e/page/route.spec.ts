import { expect, test } from "./fixture.ts";
import { click, drag, middleOf, slide, tap } from "./hands.ts";

// The first lesson's board is `>..##`, `##.##`, `##..d`.
async function firstLesson(player) {
  await player.open();
  await player.choose("Route", "Learn Route", "1. Draw a line");
  await expect(player.grid).toBeVisible();
  await player.wait(1000);
}

test("a mouse drags a line and a piece from the tray, and the water runs before the result", async ({ player }) => {
  await firstLesson(player);
  await drag(player, await middleOf(player.cell([0, 0])), await middleOf(player.cell([2, 0])));
  await expect(player.cell([1, 0])).toHaveAccessibleName("straight east west");
  await drag(player, await middleOf(player.button("Elbow north east, 1 left")), await middleOf(player.cell([2, 2])));
  await expect(player.button("Elbow north east, 0 left")).toHaveAttribute("aria-pressed", "false");
  await player.choose("Elbow south west, 1 left");
  for (const place of [
    [2, 0],
    [2, 1],
    [3, 2],
  ])
    await click(player, place);
  await expect(player.cell([3, 2])).toHaveAccessibleName("straight east west");
  await player.result("Solved in par");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a finger draws, and the tray's pieces turn with the board", async ({ player }) => {
    await firstLesson(player);
    await slide(player, [await middleOf(player.cell([0, 0])), await middleOf(player.cell([2, 0]))]);
    await expect(player.stat("Left")).toHaveText("4");
    // The board lies a quarter turn round, so the level straight that comes first is the one from north to south.
    const first = player.page.getByRole("group", { name: "Tray" }).getByRole("button").first();
    await expect(first).toHaveAccessibleName("Straight north south, 1 left");
    await first.tap();
    await tap(player, [2, 1]);
    await expect(player.cell([2, 1])).toHaveAccessibleName("straight north south");
  });
});
