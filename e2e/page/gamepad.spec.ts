import { expect, test } from "./fixture.ts";
import { PAD, plugIn } from "./pad.ts";
import { netPlan, rushPlan } from "./plans.ts";

test.use({ reducedMotion: "reduce" });

/** Milliseconds: long enough for the page to look at the pad. */
const MOMENT = 20;

async function hold(player, button: string, pressed: boolean) {
  await player.page.evaluate(
    ([index, pressed]) => Object.assign(pad.buttons[index], { pressed }),
    [PAD[button], pressed],
  );
  await player.wait(MOMENT);
}

async function push(player, ...buttons: string[]) {
  for (const button of buttons) for (const pressed of [true, false]) await hold(player, button, pressed);
}

async function pushTo(player, label: string, arrow: string) {
  const focused = player.button(label).and(player.focused);
  for (let presses = 0; presses < 12 && !(await focused.isVisible()); presses++) await push(player, arrow);
}

/** A press that follows a change of screen sooner than this is taken for a slip. */
const READING = 500;

async function play(player, { link, moves }) {
  await player.open(link);
  await plugIn(player);
  await push(player, "ArrowLeft");
  for (const { place, back } of moves) {
    await player.walkTo(place, (arrow) => push(player, arrow));
    await push(player, back ? "B" : "A");
  }
}

test("a gamepad moves through menus, changes a setting and starts a game", async ({ player }) => {
  await player.open();
  await plugIn(player);
  await pushTo(player, "Campaign", "ArrowRight");
  await push(player, "A");
  await expect(player.title).toHaveText("Campaign");
  await push(player, "B");
  await pushTo(player, "Puzzles", "ArrowRight");
  await push(player, "A");
  await pushTo(player, "Net", "ArrowDown");
  await push(player, "A");
  await pushTo(player, "Size", "ArrowDown");
  await push(player, "ArrowRight");
  await expect(player.focused).toHaveAccessibleName("Size 9x9");
  await pushTo(player, "Play", "ArrowUp");
  await push(player, "A");
  await expect(player.title).toHaveText("Net 9x9, easy");
  await player.wait(READING);
  await push(player, "A", "LB");
  await expect(player.stat("Moves")).toHaveText("0");
  await push(player, "RB", "X");
  await expect(player.stat("Moves")).toHaveText("1");
  await expect(player.stat("Locked")).toHaveText("1");
  await push(player, "Start");
  await expect(player.title).toHaveText("Paused");
  await push(player, "ArrowUp", "A");
  await expect(player.button("Continue")).toBeFocused();
});

test("a gamepad wins a Rush level", async ({ player }) => {
  await play(player, rushPlan());
  await push(player, "X", "X");
  await player.result("Level 1 cleared");
  await player.wait(READING);
  await push(player, "A");
  await expect(player.stat("Level")).toHaveText("2");
});

test("a gamepad wins a Net in par", async ({ player }) => {
  await play(player, netPlan());
  await player.result("Solved in par");
});

test("a held stick keeps moving, and a held button acts once", async ({ player, page }) => {
  await player.open("mode=net&seed=abc");
  await plugIn(player);
  await page.evaluate(() => pad.axes.splice(0, 2, 1, 0.2));
  await hold(player, "A", true);
  await player.wait(1500);
  expect(await player.cursor()).toEqual([6, 3]);
  await expect(player.stat("Moves")).toHaveText("1");
});
