import { expect, PHONE, test } from "./fixture.ts";
import { click, drop, middleOf, paste, slide } from "./hands.ts";

test.use({ reducedMotion: "reduce" });

const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

test("Back goes back one screen at a time, and leaves the site only from the title", async ({ player, page }) => {
  await player.open();
  await player.choose("Net", "Play", "Pause", "Settings");
  for (const title of ["Paused", /^Net 7x7/, "Spillway"]) {
    await page.goBack();
    await expect(player.heading(title)).toBeVisible();
  }
  await player.choose("Settings", "Back");
  await page.evaluate(() => history.back());
  await expect(page).toHaveURL("about:blank");
});

test("a reload returns to the link's own game, seen as it was", async ({ player, page }) => {
  await player.open("mode=net&seed=abc&size=30x30&wrap=yes");
  await player.press("Space", "Shift+ArrowRight", "+");
  await page.mouse.move(500, 300);
  await page.mouse.wheel(30, 40);
  await player.wait(500);
  const before = await player.cell([15, 15]).boundingBox();

  const other = await player.newTab();
  await other.open("mode=net&seed=abc&size=4x4");
  await click(other, [0, 0]);
  await other.setHidden(true);
  await player.reload();
  await player.choose("Resume");
  await expect(player.stat("Moves")).toHaveText("1");
  await player.wait(1000);
  expect(await player.cell([15, 15]).boundingBox()).toEqual(before);
  await player.resize(1000, 600);
  await expect(page.locator("canvas")).toHaveAttribute("width", "1000");
  await player.wait(1000);
  expect((await player.cell([15, 15]).boundingBox()).width).toBeCloseTo(before.width);
});

test("the Open box takes a paste as typing, and keeps its text through an error", async ({ player, page }) => {
  await player.open();
  await player.choose("Games", "Open or import");
  await page.getByRole("textbox").pressSequentially(">");
  await paste(player, "─");
  await page.getByRole("textbox").pressSequentially("?");
  await player.choose("Open", "Back");
  await expect(page.getByRole("textbox")).toHaveValue(">─?");
});

test("a board is drawn again when its canvas is restored, and forced colours show what is on", async ({
  player,
  page,
}) => {
  await player.open("mode=net&seed=abc");
  await player.wait(500);
  const before = await picture(page);
  await page.locator("canvas").evaluate((canvas) => {
    canvas.getContext("2d").reset();
    canvas.dispatchEvent(new Event("contextrestored"));
  });
  await player.wait(100);
  expect(await picture(page)).toBe(before);

  await player.emulate({ forcedColors: "active" });
  await expect(page.locator("html")).toHaveClass(/contrast/);
  await player.choose("Lock");
  const paperOf = (label) => player.button(label).evaluate((button) => getComputedStyle(button).backgroundColor);
  expect(await paperOf("Lock")).not.toBe(await paperOf("Pause"));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a first visit asks for a tap, before anything has been touched", async ({ player, page }) => {
    await page.goto(player.address);
    await expect(page.getByText("Tap the marked square").first()).toBeVisible();
  });

  test("the key to the Daily's calendar is one line", async ({ player, page }) => {
    await player.open("mode=daily");
    const key = page.getByText("On the day");
    const [done, late] = await Promise.all([0, 1].map((at) => middleOf(key.locator("i").nth(at))));
    expect(late.y).toBeCloseTo(done.y, 0);
  });

  test("a swipe and a pinch turn nothing, and with Lock on a drag pans", async ({ player }) => {
    await player.open("mode=net&seed=abc");
    const [first, second, third] = await Promise.all([1, 3, 5].map((at) => middleOf(player.cell([at, at]))));
    await slide(player, [first, second]);
    await slide(player, [second, first], [third, third]);
    await expect(player.stat("Moves")).toHaveText("0");

    await player.open("mode=net&seed=abc&size=30x30");
    await player.press("l");
    const from = await middleOf(player.cell([15, 15]));
    await slide(player, [from, { x: from.x - 60, y: from.y }]);
    expect((await middleOf(player.cell([15, 15]))).x).toBeCloseTo(from.x - 60, 0);
    await expect(player.stat("Locked")).toHaveText("0");
  });

  test("a big level opens on its source, and a long note stays off the board", async ({ player, page }) => {
    const rows = [">".padEnd(60, "."), ...Array(39).fill(".".repeat(60))];
    await player.open();
    await drop(player, [`note: ${"Take the long way round. ".repeat(9)}`, ...rows].join("\n"));
    await expect(player.cell([0, 0])).toBeInViewport({ ratio: 0.99 });
    const [board, note] = await Promise.all([".frame", "footer p"].map((part) => page.locator(part).boundingBox()));
    expect(note.y).toBeGreaterThanOrEqual(board.y + board.height);
  });
});
