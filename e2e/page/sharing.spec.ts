import { writeBoard } from "../../src/formats/boards/boards.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { readReplay } from "../../src/formats/saves/replay.ts";
import { expect, PUBLIC, test } from "./fixture.ts";
import { clipboardOf, drop, paste } from "./hands.ts";
import { finishOff, netPlan, rushPlan, win } from "./plans.ts";

const net = netPlan();

/** Chooses a button that copies something, and returns the text, which must also be on the screen. */
async function copy(player, ...labels: string[]) {
  await player.choose(...labels);
  const text = await player.page.getByRole("textbox").inputValue();
  await expect.poll(() => clipboardOf(player)).toBe(text);
  return text;
}

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

test("links carry a board with its deal, and a replay, to a fresh profile", async ({ player, friend }) => {
  const plan = rushPlan();
  player.address = PUBLIC;
  await win(player, plan);
  const score = await player.stat("Score").textContent();
  const board = await copy(player, "Share", "This board");
  const replay = await copy(player, "Back", "The replay");
  for (const link of [board, replay]) expect(link).toMatch(/^https:\/\/games\.test\/spillway\/#\S{20,1900}$/);

  await friend.page.goto(replay);
  await friend.waitFor(friend.button("Watch again"));
  await expect(friend.stat("Score")).toHaveText(score);
  await friend.page.goto(board);
  await expect(friend.button("Release")).toBeVisible();
  await finishOff(friend, plan);
  await expect(friend.stat("Score")).toHaveText(score);
});

test("a page with no public address gives a code, to paste or send as a file", async ({ player, friend }) => {
  await player.open(net.link);
  const names = await player.names();
  const code = await copy(player, "Pause", "Share", "This board");
  await expect(player.title).toHaveText("Code copied");
  const file = await player.download("Save as a file");
  await friend.open();
  for (const bring of [() => paste(friend, `Try this one: ${code}`), () => drop(friend, file)]) {
    await bring();
    expect(await friend.names()).toEqual(names);
    await friend.press("Escape");
  }
});

test("a board too big for a link becomes a code", async ({ player }) => {
  player.address = PUBLIC;
  await player.open("mode=net&seed=abc&size=70x70");
  expect((await copy(player, "Pause", "Share", "This board")).length).toBeGreaterThan(2000);
  await expect(player.title).toHaveText("Code copied");
});

test("a damaged link says so and offers the menu", async ({ player, page }) => {
  const code = writeCode({ board: net.board, deal: 0 });
  const changed = `${code.slice(0, 20)}${code[20] === "A" ? "B" : "A"}${code.slice(21)}`;
  for (const fragment of [code.slice(0, -12), changed, code.slice(3), "mode=chess", "mode=net&size=0x0", "%"]) {
    await page.goto("about:blank");
    await player.open(fragment);
    await expect(player.screen).toContainText(/This link (or code )?is damaged/);
    await player.choose("Main menu");
    await expect(player.button("Rush")).toBeVisible();
  }
});

test("names, titles and seeds from links and files stay text", async ({ player, page }) => {
  const markup = '<u id="marked">&amp;</u>';
  const level = { ...rushPlan().board, mode: "campaign", name: markup, note: markup };
  const expectText = async () => {
    await expect(player.screen).toContainText(markup);
    await expect(page.locator("#marked")).toHaveCount(0);
  };
  await player.open(writeCode({ board: level, deal: 1 }));
  await expectText();
  await player.press("Enter", "Enter");
  await player.result("Game over");
  const replay = readReplay(await player.download("Save"));
  await player.choose("Main menu", "Games", "Recent");
  await expectText();

  await player.open(writeCode({ replay }));
  await expect(player.status).toContainText(`Replay of ${markup}`);
  await expectText();
  await drop(player, writeBoard(level));
  await expect(player.button("Release")).toBeVisible();
  await expectText();
  await player.open(`mode=${encodeURIComponent(markup)}`);
  await expect(player.title).toHaveText("That will not open");
  await expectText();

  await player.open(`mode=net&size=4x4&seed=${encodeURIComponent(markup)}`);
  await finishOff(player, netPlan(markup));
  await expect(page.locator("#marked")).toHaveCount(0);
});

test("the daily game is the same for everyone, and its result gives nothing away", async ({ player, friend }) => {
  for (const someone of [player, friend]) {
    await someone.open();
    await someone.choose("Daily", "Rush");
  }
  await expect(player.title).toHaveText(/^Daily Rush 2026-03-1[45]$/);
  expect(await friend.names()).toEqual(await player.names());
  await player.press("Enter", "Enter");
  await player.result("Game over");
  expect((await copy(player, "Copy result")).split("\n")).toEqual([
    expect.stringMatching(/^Spillway Daily, 1[45] Mar 2026$/),
    "⬜⬜⬜⬜⬜ Rush: 0 points",
  ]);
});

test("a challenge goes to a friend and comes back with the outcome", async ({ player, friend }) => {
  const send = async (sender, name) => {
    await sender.page.getByLabel("Your name").fill(name);
    await sender.choose("Make the challenge");
    await expect(sender.page.getByRole("img", { name: /QR code/ })).toBeVisible();
    return sender.page.getByRole("textbox").inputValue();
  };
  player.address = PUBLIC;
  await win(player, net);
  await player.choose("Share", "A challenge");
  await friend.page.goto(await send(player, "<i>Ann</i>"));
  await expect(friend.title).toHaveText("<i>Ann</i> challenges you");
  await friend.choose("Race");
  await friend.wait(30_000);
  await expect(friend.stat("<i>Ann</i>")).toHaveText(/^0:\d\d$/);
  await finishOff(friend, { ...net, result: "<i>Ann</i> wins" });
  await friend.choose("Send it back");
  await player.page.goto(await send(friend, "Bob"));
  await expect(player.title).toHaveText("<i>Ann</i> beat Bob");
});
