import { FORMATS, writeBoard } from "../../src/formats/boards/boards.ts";
import { maskName } from "../../src/messages/names.ts";
import { expect, test } from "./fixture.ts";
import { drop, paste, pick } from "./hands.ts";
import { netPlan } from "./plans.ts";

const WAYS = { paste, drop, "the file picker": pick };

async function expectTiles(player, { tiles }) {
  await expect(player.grid).toBeVisible();
  expect((await player.names()).map((name) => name.split(",")[0])).toEqual([...tiles].map(maskName));
}

for (const [way, bring] of Object.entries(WAYS)) {
  test(`every format opens by ${way}`, async ({ player }) => {
    await player.open();
    for (const format of FORMATS) {
      const { board } = netPlan(format, { width: 5, height: 4 });
      await bring(player, writeBoard(board, format));
      await expectTiles(player, board);
      await player.press("Escape");
    }
  });
}

test("an ID can be typed in, shortcut letters and all", async ({ player, page }) => {
  const { board } = netPlan("abc", { width: 4, height: 4 }, true);
  await player.open();
  await player.choose("Games", "Open or import");
  await page.getByRole("textbox").pressSequentially(writeBoard(board, "id"));
  await player.choose("Open");
  await expect(player.title).toHaveText("Net 4x4, wrapping");
  await expectTiles(player, board);
});

test("a file from a Windows editor opens as the clean one does", async ({ player }) => {
  const { board } = netPlan();
  await player.open();
  await drop(player, Buffer.from(`\ufeff${writeBoard(board).replaceAll("\n", "\r\n")}`, "utf16le"));
  await expectTiles(player, board);
});

test("what is no board says where it goes wrong, and the game in hand is kept", async ({ player }) => {
  const { link, board } = netPlan();
  await player.open(link);
  for (const [content, reason] of [
    ["mode: net\n┌┐\n└?\n", /line 3, column 2/i],
    ["", /expected a board/i],
    ["5x5#12345", /descriptive/],
    [`101x3:${"5".repeat(303)}`, /100x100/],
  ]) {
    await drop(player, content);
    await expect(player.title).toHaveText("That will not open");
    await expect(player.screen).toContainText(reason);
    await player.choose("Back");
    await expectTiles(player, board);
  }
});
