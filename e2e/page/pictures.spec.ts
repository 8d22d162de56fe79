import { readFile } from "node:fs/promises";
import { spillway } from "./command.ts";
import { expect, PUBLIC, test } from "./fixture.ts";
import { netPlan, win } from "./plans.ts";

test("a finished game is saved as a picture, with the board drawn in it", async ({ player, page }) => {
  await win(player, netPlan("abc", { width: 3, height: 3 }));
  const [download] = await Promise.all([page.waitForEvent("download"), player.choose("Share", "A picture")]);
  expect(download.suggestedFilename()).toBe("spillway-game.png");
  const colours = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob());
      const ink = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      ink.drawImage(picture, 0, 0);
      return new Set(new Uint32Array(ink.getImageData(0, picture.height / 2, picture.width, 200).data.buffer)).size;
    },
    await readFile(await download.path(), "base64"),
  );
  expect(colours).toBeGreaterThan(50);
});

test("an SVG is well formed, and each sheet is one page of A4 or of Letter", async ({ page }) => {
  const svg = spillway(["generate", "tap", "--to", "svg"]);
  const parsed = (text) =>
    new DOMParser().parseFromString(text, "image/svg+xml").querySelector("parsererror")?.textContent;
  expect(await page.evaluate(parsed, svg)).toBeUndefined();
  await page.setContent(spillway(["generate", "net", "--count", "13", "--to", "svg"]));
  await expect(page.locator("section")).toHaveCount(3);
  for (const format of ["A4", "Letter"]) {
    expect(String(await page.pdf({ format })).match(/\/Type \/Page\b/g), format).toHaveLength(3);
  }
});

test("the page prints a sheet with its answers, and the browser's own Print gives the puzzle in hand", async ({
  player,
  page,
}) => {
  const pagesOnPaper = async () => String(await page.pdf({ format: "A4" })).match(/\/Type \/Page\b/g).length;
  await page.addInitScript(() => {
    window.print = () => {};
  });
  player.address = PUBLIC;
  await player.open();
  await player.choose("Puzzles", "Net", "Print a sheet", "Print");
  await player.waitFor(player.heading("Print a sheet"));
  await expect(page.locator(".paper figure")).toHaveCount(12);
  await expect(page.locator(".paper .qr")).toHaveCount(6);
  expect(await pagesOnPaper()).toBe(2);

  await player.choose("Back", "Play");
  await player.waitFor(player.grid);
  expect(await pagesOnPaper()).toBe(1);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper figure")).toHaveText("Net 7x7");
  await expect(player.grid).toBeHidden();
});
