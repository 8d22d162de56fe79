import { expect, test } from "./fixture.ts";
import { misfits } from "./misfits.ts";
import { netPlan, win } from "./plans.ts";
import { tour } from "./tour.ts";

const screenOf = (width: number, height: number) => ({ viewport: { width, height } });

/** The tour takes each of these at every stop, and goes on at the last. scripts/pictures/fit.ts has the touch screens. */
const SCREENS = {
  "4K, sideways": screenOf(3840, 2160),
  "4K, upright": screenOf(2160, 3840),
  "the smallest phone, upright": screenOf(320, 520),
  "the smallest phone, sideways": screenOf(568, 320),
  "a laptop at 200% zoom": screenOf(640, 360),
};

test.use({ reducedMotion: "reduce" });

test.describe("on a tour", () => {
  // Layout is in CSS pixels, and a 4K screen of real ones is slow to draw.
  test.use({ deviceScaleFactor: 0.25, ...Object.values(SCREENS).at(-1) });

  test("nothing is clipped or overlaps on any screen, at any size", async ({ player, page }) => {
    test.slow();
    const found = [];
    await tour(player, async (stop) => {
      for (const [name, { viewport }] of Object.entries(SCREENS)) {
        await player.resize(viewport.width, viewport.height);
        found.push(...(await page.evaluate(misfits)).map((misfit) => `${stop}, on ${name}: ${misfit}`));
      }
    });
    expect(found).toEqual([]);
  });
});

test("words that are clipped, broken or overlap would be found", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  await player.button("Release").evaluate((button) => Object.assign(button.style, { width: "10px" }));
  await player.button("Coach").evaluate((button) => Object.assign(button.style, { translate: "0 -20px" }));
  await page.locator("footer p").evaluate((words) => Object.assign(words.style, { width: "3em" }));
  expect(await page.evaluate(misfits)).toEqual(
    expect.arrayContaining(['"Release" is cut off', "[Pause] overlaps [Coach]", '"mark" breaks inside']),
  );
});

test("turning the screen in the middle of a game keeps the board whole and sharp", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  const names = await player.names();
  for (const { viewport } of [screenOf(390, 844), screenOf(844, 390), screenOf(320, 568), screenOf(1920, 1080)]) {
    await player.resize(viewport.width, viewport.height);
    await expect(page.locator("canvas")).toHaveAttribute("width", String(viewport.width));
    await expect(player.grid).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(misfits)).toEqual([]);
    expect(await player.names()).toEqual(names);
  }
});

test("a tall phone names the level above the numbers, and a short one saves the room", async ({ player, page }) => {
  await player.open("mode=campaign&level=35");
  const name = page.getByRole("heading", { name: "35. Eye of the Needle" });
  await player.resize(390, 844);
  await expect(name).toHaveCSS("clip-path", "none");
  await player.resize(320, 568);
  await expect(name).not.toHaveCSS("clip-path", "none");
});

test("on a sideways phone, the warning that comes with a third win leaves the result in view", async ({
  player,
  page,
}) => {
  await page.setViewportSize({ width: 844, height: 390 });
  for (const width of [3, 4, 5]) await win(player, netPlan("abc", { width, height: 3 }));
  const notice = page.locator(".notice");
  await expect(notice).toContainText("may erase your progress");
  const [warning, result] = [await notice.boundingBox(), await page.locator(".result").boundingBox()];
  expect(warning.x + warning.width).toBeLessThan(result.x);
});

test("beside a shared board, each score stands in the middle of its card", async ({ player, page }) => {
  await player.open("mode=rush&players=against&seed=abc");
  await player.press("w", "ArrowUp", "Space");
  await expect(page.locator(".contender > b")).toHaveCount(2);
  for (const card of await page.locator(".contender").all()) {
    const [outer, score] = [await card.boundingBox(), await card.locator("> b").boundingBox()];
    expect(score.x + score.width / 2).toBeCloseTo(outer.x + outer.width / 2, 0);
  }
});
