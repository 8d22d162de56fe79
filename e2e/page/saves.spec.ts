import { readFileSync } from "node:fs";
import { points } from "../../src/messages/figures.ts";
import { spillway } from "./command.ts";
import { inDatabase } from "./database.ts";
import { expect, test } from "./fixture.ts";
import { drop, pick } from "./hands.ts";
import { finishOff, netPlan, PLANS, playByMouse, tapPlan, win } from "./plans.ts";

const net = netPlan("abc", { width: 3, height: 3 });
const tap = tapPlan("abc", { width: 4, height: 4 });

async function expectBests(player, ...titles: string[]) {
  await player.open();
  await player.choose("Records");
  await expect(player.screen.getByRole("button")).toHaveCount(titles.length + 2);
  for (const title of titles) await expect(player.button(title)).toBeVisible();
}

/** Solves the small Net after so many seconds. */
async function solveIn(player, seconds: number) {
  await player.open(net.link);
  await player.wait(seconds * 1000);
  await finishOff(player, net);
}

for (const [mode, planFor] of Object.entries(PLANS)) {
  test(`${mode}: a reload in the middle of a game returns to it, paused`, async ({ player }) => {
    const plan = planFor();
    await player.open(plan.link);
    await playByMouse(player, plan.moves.slice(0, 3));
    const names = await player.names();
    await player.reload();
    await expect(player.title).toHaveText("Paused");
    await player.choose("Resume");
    expect(await player.names()).toEqual(names);
    await finishOff(player, plan, 3);
    await expect(player.stat(plan.board.tiles ? "Moves" : "Score")).toHaveText(points(plan.score));
  });
}

test("a game is saved as it goes, and Continue brings back its undo history", async ({ player }) => {
  await player.open(net.link);
  const start = await player.names();
  await playByMouse(player, net.moves.slice(0, 3));
  await player.wait(500);

  const later = await player.newTab();
  await later.open();
  await later.choose("Continue", "Resume");
  await expect(later.stat("Moves")).toHaveText("3");
  await later.press("u", "u", "u");
  expect(await later.names()).toEqual(start);
});

test("on plain http, a move made just before the tab is closed is there in the next", async ({ player, context }) => {
  player.address = "http://games.test/";
  await context.route(player.address, (route) => route.fulfill({ path: "dist/index.html" }));
  const tab = await player.newTab();
  await tab.open(net.link);
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await playByMouse(tab, net.moves.slice(0, 2));
  await tab.page.close();
  await player.open();
  await player.choose("Continue", "Resume");
  await expect(player.stat("Moves")).toHaveText("2");
});

test("after two tabs fork a game, each comes back to its own copy", async ({ player }) => {
  await player.open(net.link);
  await playByMouse(player, net.moves.slice(0, 1));
  await player.wait(500);
  const other = await player.newTab();
  await other.open();
  await other.choose("Continue", "Resume");
  await playByMouse(other, net.moves.slice(1, 3));
  await other.wait(500);
  const scores = async () =>
    Object.values(await player.stored())
      .join()
      .match(/"score":\d+/g);
  await expect.poll(scores).toEqual(['"score":3']);
  // Coming into view, the first tab reads the saves, and the test's own reading queues behind that.
  await player.setHidden(false);
  await player.stored();
  await player.press("u");
  // Well short of the usual wait for a save: the copy must have its own name before any reload.
  await player.wait(50);
  await expect(player.screen).toContainText("Both copies are kept");

  await other.reload();
  await other.choose("Continue", "Resume");
  await expect(other.stat("Moves")).toHaveText("3");
  const names = await player.names();
  await player.reload();
  await player.choose("Resume");
  expect(await player.names()).toEqual(names);
});

test("what an earlier release left in localStorage is moved whole, whenever it shows", async ({ player, page }) => {
  const left = JSON.parse(readFileSync("src/formats/fixtures/c890dbb/local-storage.json", "utf8"));
  const games = Object.keys(left).filter((key) => key.startsWith("spillway:game-")).length;
  await player.open();
  await page.evaluate((entries) => void Object.assign(localStorage, entries), left);
  const moved = async () => {
    // From disk, a load now and then sees an empty localStorage.
    await player.reload();
    await player.choose("Games");
    return JSON.parse(await player.download("Export")).games.length;
  };
  await expect.poll(moved).toBe(games);
  await page.evaluate(() => localStorage.clear());
  expect(await moved()).toBe(games);
});

test("two tabs keep each other's results and settings", async ({ player }) => {
  const other = await player.newTab();
  await player.open(net.link);
  await other.open(tap.link);
  await playByMouse(player, net.moves.slice(0, 1));
  await finishOff(other, tap);
  await other.choose("Main menu", "Settings", "Untimed");
  await finishOff(player, net, 1);
  await player.choose("Main menu", "Settings", "High contrast");

  await expectBests(other, "Net 3x3, easy", "Tap 4x4, easy");
  await other.choose("Back", "Back", "Settings");
  for (const setting of ["Untimed", "High contrast"]) await expect(other.button(setting)).toContainText("On");
});

const REFUSALS = {
  denied: (page) =>
    page.addInitScript(() => {
      indexedDB.open = () => {
        throw new DOMException("Access is denied for this document.", "SecurityError");
      };
    }),
  full: (page) =>
    page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
      };
    }),
};

for (const [cause, arrange] of Object.entries(REFUSALS)) {
  test(`with storage ${cause}, the game plays on and says once that it cannot save`, async ({ player, page }) => {
    const warning = player.screen.getByText(new RegExp(`cannot save.*${cause}`));
    await arrange(page);
    await player.open(net.link);
    await playByMouse(player, net.moves.slice(0, 1));
    await player.wait(500);
    await expect(warning).toBeVisible();
    await player.wait(8000);
    await finishOff(player, net, 1);
    await expect(warning).toBeHidden();
    await player.choose("Main menu", "Records");
    await expect(player.button("Net 3x3, easy")).toBeVisible();
  });
}

const HARMS = {
  "A damaged save": (text: string) => text.slice(0, text.length / 2),
  "A save from a newer version": (text: string) => text.replace('"version":3', '"version":99'),
};

for (const [what, harm] of Object.entries(HARMS)) {
  test(`${what} is set aside untouched, with a message`, async ({ player, page }) => {
    await win(player, net);
    await player.choose("Main menu");
    const harmed = Object.entries(await player.stored()).map(([key, text]) => [key, harm(text)]);
    expect(harmed.length).toBeGreaterThan(0);
    await page.evaluate(inDatabase, harmed);
    await player.reload();
    await expect(player.screen).toContainText(new RegExp(`${what}.* was set aside`));
    await expect(player.status).toContainText(what);

    const texts = harmed.map(([, text]) => text);
    await expect.poll(async () => Object.values(await player.stored())).toEqual(expect.arrayContaining(texts));
  });
}

test("a profile goes to the terminal and back, and import keeps the better result", async ({ player, friend }) => {
  await win(player, tap);
  await solveIn(player, 70);
  await player.choose("Main menu", "Games");
  spillway(["profile", "import"], await player.download("Export"));

  await solveIn(friend, 1);
  await friend.choose("Main menu");
  await pick(friend, spillway(["profile", "export"]));
  await expect(friend.status).toContainText("Profile imported.");
  await expectBests(friend, "Net 3x3, easy", "Tap 4x4, easy");
  await expect(friend.button("Net 3x3, easy")).toContainText("Best: 0:0");

  await friend.choose("Back", "Back", "Games");
  await player.choose("Back", "Records");
  await expect(player.button("Net 3x3, easy")).toContainText("Best: 1:1");
  await drop(player, await friend.download("Export"));
  await expect(player.button("Net 3x3, easy")).toContainText("Best: 0:0");
});
