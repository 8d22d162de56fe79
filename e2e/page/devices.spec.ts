import { expect, PHONE, PUBLIC, test } from "./fixture.ts";
import { click, fingers, middleOf } from "./hands.ts";
import { plugIn } from "./pad.ts";
import { tapPlan, win } from "./plans.ts";

test.use({ reducedMotion: "reduce" });

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no pinch changes the board, a fine one zooms, and a hold acts as it lifts", async ({ player, page }) => {
    await player.open("mode=net&seed=abc&size=25x25");
    const [one, two] = await Promise.all([10, 14].map((x) => middleOf(player.cell([x, 12]))));
    const beside = await middleOf(player.stat("Moves"));
    const hand = await fingers(player);
    for (const [first, second, late] of [
      [one, two, 0],
      [one, two, 550],
      [one, beside, 550],
      [beside, one, 0],
    ]) {
      await hand.down(first);
      await player.wait(late);
      await hand.down(first, second);
      await player.wait(late);
      await hand.lift();
    }
    const { width } = await player.cell([12, 12]).boundingBox();
    await hand.down(one, two);
    await hand.move({ ...one, x: one.x - 7 }, { ...two, x: two.x + 7 });
    await hand.lift();
    await player.wait(500);
    expect((await player.cell([12, 12]).boundingBox()).width).toBeGreaterThan(width + 2);
    await expect(player.button("Undo")).toBeDisabled();

    await hand.down(await middleOf(player.cell([12, 12])));
    await player.wait(500);
    await expect(page.locator(".hold-ring")).toBeVisible();
    await hand.lift();
    await expect(player.cell([12, 12])).toHaveAccessibleName(/locked/);
    await expect(page.locator(".hold-ring")).toBeHidden();
  });
});

test("a held Undo repeats, and the screen stays awake until the puzzle is left", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks++;
      return { release: () => window.locks-- };
    };
  });
  const locks = () => page.evaluate(() => window.locks);
  await player.open("mode=net&seed=abc");
  for (const x of [0, 1, 2, 3, 4]) await click(player, [x, 0]);
  await player.button("Undo").hover();
  await page.mouse.down();
  await player.wait(650);
  await page.mouse.up();
  await player.wait(1000);
  await expect(player.stat("Moves")).toHaveText("2");
  await player.choose("Undo");
  await expect(player.stat("Moves")).toHaveText("1");

  await expect.poll(locks).toBe(1);
  await player.setHidden(true);
  await expect.poll(locks).toBe(0);
  await player.setHidden(false);
  await player.choose("Resume");
  await expect.poll(locks).toBe(1);
  await player.choose("Pause");
  await expect.poll(locks).toBe(0);
});

test("a name is typed straight into its box, and Enter there presses one button", async ({ player, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  await win(player, tapPlan("abc", { width: 4, height: 4 }));
  await player.choose("Share", "A challenge");
  await page.keyboard.type("Mq r");
  await player.press("ArrowDown", "ArrowUp", "?");
  await expect(page.getByRole("textbox")).toHaveValue("Mq r?");
  await player.press("Enter");
  await expect(player.button("Save as a file")).toBeVisible();
  await player.settle();
  await expect(player.screen).not.toContainText("Saved");
  expect(downloads).toEqual([]);
});

test("the page plays at an address whose path starts with //", async ({ player, page }) => {
  player.address = PUBLIC.replace("/spillway/", "//spillway/");
  await page.route(player.address, (route) => route.fulfill({ path: "dist/index.html" }));
  await player.open("mode=net&seed=abc");
  await click(player, [0, 0]);
  await player.choose("Pause");
  await page.goBack();
  await expect(player.stat("Moves")).toHaveText("1");
});

test("a forbidden gamepad is no error, and one that cannot start the sound says so", async ({ player, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "userActivation", { value: { hasBeenActive: false } });
    navigator.getGamepads = () => {
      window.asked = (window.asked ?? 0) + 1;
      throw new DOMException("Disallowed by permissions policy", "SecurityError");
    };
  });
  await player.open("mode=net&seed=abc");
  await player.wait(1000);
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await plugIn(player);
  await page.evaluate(() => Object.assign(pad.buttons[0], { pressed: true }));
  await player.wait(2000);
  await expect(page.locator(".notice")).toContainText("For sound");
});
