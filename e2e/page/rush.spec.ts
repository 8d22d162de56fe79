import { points } from "../../src/messages/figures.ts";
import { whileServing } from "./command.ts";
import { expect, PHONE, test } from "./fixture.ts";
import { click, middleOf, tap } from "./hands.ts";
import { FUSE, playByKeys, playByMouse, rushPlan, TARGET } from "./plans.ts";

const plan = rushPlan();

const GAMES = {
  async "a level is won by clicks"(player) {
    await player.open(plan.link);
    await playByMouse(player, plan.moves);
    await player.choose("Release", "6× faster");
    await player.result("Level 1 cleared");
    await expect(player.status).toContainText("Level cleared");
    await expect(player.stat("Score")).toHaveText(points(plan.score));
    await expect(player.screen).not.toContainText("Assisted");
    await player.choose("Next level");
    await expect(player.stat("Level")).toHaveText("2");
    await expect(player.stat("Score")).toHaveText(points(plan.score));
  },

  async "a level is won by keyboard"(player) {
    await player.open(plan.link);
    await playByKeys(player, plan.moves);
    await player.press("Enter", "Enter");
    await player.result("Level 1 cleared");
    await expect(player.stat("Score")).toHaveText(points(plan.score));
    await player.press("Enter");
    await expect(player.stat("Level")).toHaveText("2");
  },

  async "a level is lost, and one key starts afresh"(player) {
    await player.open(plan.link);
    await player.press("Enter");
    await player.result("Game over");
    await expect(player.status).toContainText(`Leak: the water ran onto bare board, ${TARGET} pipes short.`);
    await player.press("r");
    await expect(player.button("Release")).toBeVisible();
    await expect(player.stat("Score")).toHaveText("0");
  },
};

for (const [name, play] of Object.entries(GAMES)) {
  test(`from disk, with no request, ${name}`, async ({ player, context }) => {
    const requests = [];
    context.on("request", (request) => requests.push(request.url().split("#")[0]));
    await play(player);
    expect(requests).toEqual([player.address]);
  });
}

test("from spillway web, a level is won by clicks", ({ player }) =>
  whileServing((address) => GAMES["a level is won by clicks"](Object.assign(player, { address }))));

test("a first visit leads straight into play, and its prompts lead to a win and on to Rush", async ({
  player,
  page,
}) => {
  await page.goto(player.address);
  for (const place of [
    [1, 1],
    [2, 2],
    [2, 3],
    [2, 1],
    [3, 3],
    [4, 3],
  ])
    await click(player, place);
  await player.choose("Release");
  await player.waitFor(player.button("Play Rush"));
  await player.choose("Play Rush");
  await expect(player.stat("Level")).toHaveText("1");
});

test.describe("in real time", () => {
  test.use({ clock: "real" });

  test("Rush starts from the title screen, the fuse burns after a move, and the water runs", async ({ player }) => {
    await player.open();
    await player.choose("Rush", "Play");
    await click(player, [0, 0]);
    await expect(player.screen).toContainText(new RegExp(`Fuse (?!${FUSE})\\d+ s`));
    await player.choose("Release");
    await player.result("Game over");
  });
});

test("dry pipe can be laid over, and wet pipe cannot", async ({ player }) => {
  await player.open(plan.link);
  const queue = player.page.getByRole("img", { name: /^Next/ });
  const next = async () => (await queue.getAttribute("aria-label")).replace("Next: ", "").split(", ");
  const pieces = await next();
  expect(pieces).toHaveLength(5);
  for (const piece of pieces) {
    await click(player, [0, 0]);
    await expect(player.cell([0, 0])).toHaveAccessibleName(piece);
    // Each repeat on one square jams it for longer.
    await player.wait(1500);
  }

  await player.press("r", "y");
  await playByMouse(player, plan.moves);
  await player.press("Enter");
  await player.wait(5000);
  const before = await next();
  await player.page.getByRole("gridcell", { name: "wet" }).first().click();
  await expect(player.status).toContainText("Wet pipe stays where it is.");
  expect(await next()).toEqual(before);
});

test("pause hides the board and stops time, and so does leaving the tab", async ({ player, page }) => {
  const inked = () =>
    page.locator("canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(Boolean);
    });
  await player.open(plan.link);
  for (const pause of [() => player.press("p"), () => player.choose("Pause"), () => player.setHidden(true)]) {
    await player.wait(100);
    expect(await inked()).toBe(true);
    await pause();
    await player.wait(2000);
    await player.setHidden(false);
    await expect(player.title).toHaveText("Paused");
    await expect(player.grid).toBeHidden();
    expect(await inked()).toBe(false);
    await player.choose("Resume");
    await expect(player.screen).toContainText(`Fuse ${FUSE} s`);
  }
});

test("How it works stops time, and steps the water", async ({ player }) => {
  await player.open(plan.link);
  await playByMouse(player, plan.moves);
  await player.press("i");
  await player.choose("Show me");
  await expect(player.screen).toContainText("The water leaves the source");
  await player.choose("Masks");
  await expect(player.screen).toContainText(/Step 1 of \d+.*source.*mask & entry = [01]{4} & [01]{4}/);
  await player.wait(2000);
  await player.choose("Next step");
  await expect(player.screen).toContainText("Step 2 of");
  await expect(player.status).toContainText("The bit is set, so the water goes in.");
  await player.choose("Done");
  await expect(player.screen).toContainText(`Fuse ${FUSE} s`);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("squares are at least 44 px, nothing scrolls, and taps win a level", async ({ player, page }) => {
    await player.open(plan.link);
    const cells = await player.cells();
    expect(cells).toHaveLength(70);
    expect(Math.min(...cells.flatMap(({ box }) => [box.width, box.height]))).toBeGreaterThanOrEqual(44);
    await expect(player.grid).toBeInViewport({ ratio: 0.99 });
    expect(await page.evaluate(() => [document.body.scrollWidth, document.body.scrollHeight])).toEqual([390, 844]);
    await expect(page.locator("canvas"), "a pixel for each of the screen's").toHaveAttribute("width", "780");
    for (const { place } of plan.moves) await tap(player, place);
    for (const label of ["Release", "6× faster"]) await player.button(label).tap();
    await player.result("Level 1 cleared");
    await expect(player.stat("Score")).toHaveText(points(plan.score));
  });

  test("in Expert a tap on a queue chooses it, and in a bonus round pieces fall down the screen", async ({
    player,
    page,
  }) => {
    await player.open(`${plan.link}&queues=2`);
    const second = page.getByRole("button", { name: /^Queue 2/ });
    const [, front] = /: ([^,]+)/.exec(await second.getAttribute("aria-label"));
    await second.tap();
    await expect(second).toHaveAttribute("aria-pressed", "true");
    await tap(player, [0, 0]);
    await expect(player.status).toContainText(`Laid ${front}.`);

    await player.open("mode=bonus&seed=abc");
    await tap(player, [0, 0]);
    await expect(player.cell([0, 6])).not.toHaveAccessibleName("empty");
    const [top, floor] = await Promise.all([0, 6].map((y) => middleOf(player.cell([0, y]))));
    expect([floor.x, floor.y > top.y]).toEqual([top.x, true]);
  });

  test("a stray tap never releases the water", async ({ player, page }) => {
    await player.open(plan.link);
    const strays = [
      player.stat("Score"),
      page.getByRole("img", { name: /^Next/ }),
      page.locator("footer").getByText("on the mark"),
    ];
    const points = await Promise.all([...strays, page.getByRole("gridcell", { name: "source" })].map(middleOf));
    for (const { x, y } of [...points, { x: 2, y: 2 }, { x: 2, y: 420 }, { x: 388, y: 420 }]) {
      await page.touchscreen.tap(x, y);
      await page.touchscreen.tap(x, y);
    }
    await expect(player.button("Release")).toBeVisible();
  });

  test("nor does the second half of a double tap on a menu do anything", async ({ player, page }) => {
    await player.open(plan.link);
    await player.button("Pause").tap();
    const { x, y } = await middleOf(player.button("Resume"));
    await page.touchscreen.tap(x, y);
    await page.evaluate(() => Object.assign(window, { hurried: true }));
    await page.touchscreen.tap(x, y);
    await expect(player.button("Release")).toBeVisible();
    await expect(player.status).not.toContainText("Laid");
    await player.wait(750);
    await page.touchscreen.tap(x, y);
    await expect(player.status).toContainText("Laid");
  });
});
