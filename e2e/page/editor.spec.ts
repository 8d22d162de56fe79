import { expect, test } from "./fixture.ts";

const textOf = (player) => player.page.getByRole("textbox", { name: "The level's text" });

async function middleOf(player, place) {
  const { x, y, width, height } = await player.cell(place).boundingBox();
  return [x + width / 2, y + height / 2];
}

test("a level is drawn by mouse, keys and text, judged, played and kept", async ({ player }) => {
  const { page } = player;
  await player.open("mode=editor");
  await player.choose("Text");
  await textOf(player).fill("mode: campaign\ntarget: 3\n>...\n....");
  await page.getByRole("button", { name: "Pipe", exact: true }).click();
  await page.mouse.move(...(await middleOf(player, [1, 0])));
  await page.mouse.down();
  for (const place of [
    [2, 0],
    [2, 1],
  ])
    await page.mouse.move(...(await middleOf(player, place)));
  await page.mouse.up();
  await expect(textOf(player)).toHaveValue(/>─┐\.\n\.\.│\.\n$/);
  await player.press("ArrowLeft", ",", "Space");
  await expect(textOf(player)).toHaveValue(/\.#│\.\n$/);
  await player.waitFor(page.getByRole("heading", { name: /^Difficulty \d+ of 10/ }));

  await player.choose("Play");
  await player.press("Enter");
  await player.result("Level cleared");
  await player.choose("Back to the editor", "Text");
  await textOf(player).press("Control+End");
  await page.keyboard.type("..?. up");
  await expect(player.screen).toContainText(/Line \d+, column 3: expected/);
  await player.wait(1000);
  await page.reload();
  await expect(textOf(player)).toHaveValue(/\.#│\.\n\.\.\?\. up$/);
});

test("typing a width crops nothing on the way to it", async ({ player }) => {
  await player.open("mode=editor");
  await player.cell([9, 0]).click();
  await player.page.getByLabel("Width").selectText();
  await player.page.keyboard.type("12\n");
  await player.choose("Text");
  await expect(textOf(player)).toHaveValue(/^\.{9}#\.\.$/m);
});

test("a number that is still being typed is kept by Esc, by Back and by leaving the tab", async ({ player, page }) => {
  await player.open();
  const ways = [() => player.press("Escape"), () => page.goBack(), () => player.setHidden(true)];
  for (const [more, leave] of ways.entries()) {
    await player.open("mode=editor");
    await player.choose("Numbers");
    await page.getByLabel("Pipes to fill").selectText();
    await page.keyboard.type(`${20 + more}`);
    await leave();
    await expect.poll(async () => Object.values(await player.stored()).join()).toContain(`target: ${20 + more}`);
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("a double press removes one level of a pack", async ({ player, page }) => {
    await player.open("mode=editor");
    await player.choose("Pack", ...Array(4).fill("Add a level"));
    await player.wait(1000);
    await page.locator(".sidebar").evaluate((card) => card.scrollTo(0, card.scrollHeight));
    await page.evaluate(() => Object.assign(window, { hurried: true }));
    await player.button("Remove").dblclick();
    await expect(page.getByRole("button", { name: /^Pack/ })).toHaveText("Pack (4)");
  });

  test("a tap paints, and the board and its verdict are both in view", async ({ player }) => {
    await player.open("mode=editor");
    await player.cell([3, 3]).tap();
    await expect(player.cell([3, 3])).toHaveAccessibleName(/blocked/);
    const verdict = player.page.getByRole("heading", { name: "It cannot be won" });
    await player.waitFor(verdict);
    for (const shown of [verdict, player.cell([9, 6]), player.button("Play")])
      await expect(shown).toBeInViewport({ ratio: 1 });
  });
});

test("on a short or a sideways phone no button covers a square, and the card shows that it scrolls", async ({
  player,
}) => {
  const { page } = player;
  await player.open("mode=editor");
  await player.choose("Numbers");
  for (const [width, height] of [
    [390, 664],
    [640, 300],
  ]) {
    await player.resize(width, height);
    const board = await page.locator(".easel").boundingBox();
    const buttons = await page
      .getByRole("button")
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));
    const covers = ({ left, right, top, bottom }) =>
      right > board.x && left < board.x + board.width && bottom > board.y && top < board.y + board.height;
    expect(buttons.filter(covers)).toEqual([]);
    for (const label of ["Share", "Play", "Pack"]) await expect(player.button(label)).toBeInViewport({ ratio: 1 });
    await expect(page.locator(".sidebar")).toHaveClass(/more/);
  }
  await page.getByLabel("Note").scrollIntoViewIfNeeded();
  await page.locator(".sidebar").evaluate((card) => card.scrollBy(0, 100));
  await expect(page.locator(".sidebar")).not.toHaveClass(/more/);
});

test("a tap that is moved leaves no picture of itself behind", async ({ player }) => {
  const { page } = player;
  await player.open("mode=editor");
  await page.getByLabel("Kind").selectOption("Tap board");
  await player.wait(1000);
  const above = async (column) => {
    const { x, y, width } = await player.cell([column, 0]).boundingBox();
    const pixel = (canvas, [left, top]) => canvas.getContext("2d").getImageData(left, top, 1, 1).data.join();
    return page
      .locator("canvas")
      .first()
      .evaluate(pixel, [x + width / 2, y - width / 2]);
  };
  const [tap, bare] = [await above(1), await above(4)];
  await player.choose("Tap");
  await player.cell([4, 0]).click();
  await player.wait(1000);
  expect([tap === bare, await above(1), await above(4)]).toEqual([false, bare, tap]);
});

test("a reload stays in the editor, on the level that was open", async ({ player }) => {
  await player.open();
  await player.choose("Editor", "New", "Tap board");
  await player.page.reload();
  await expect(player.title).toHaveText("Tap board");
  await player.choose("Fill, easy");
  await player.wait(1000);
  await player.page.getByLabel("Kind").selectOption("Net board");
  await player.wait(1000);
  await player.page.reload();
  await expect(player.title).toHaveText("Net board");
  await expect(player.button("Pack (2)")).toBeVisible();
});
