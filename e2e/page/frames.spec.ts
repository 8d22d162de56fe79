import { expect, test } from "./fixture.ts";
import { finishOff, netPlan, playByMouse, rushPlan, tapPlan } from "./plans.ts";

/** In the page: starts counting from nothing. */
function countFrames() {
  if (!("asked" in window)) {
    const ask = requestAnimationFrame;
    window.requestAnimationFrame = (paint) => {
      window.asked++;
      return ask(paint);
    };
  }
  window.asked = 0;
}

/** How many frames the page asks for in two seconds, once it has had `settling` seconds to come to rest. */
async function framesAsked(player, settling = 2) {
  await player.settle();
  await player.wait(settling * 1000);
  await player.page.evaluate(countFrames);
  await player.wait(2000);
  // Style's own animations keep real time.
  const animating = () => document.getAnimations().some(({ playState }) => playState === "running");
  await expect.poll(() => player.page.evaluate(animating)).toBe(false);
  return player.page.evaluate(() => window.asked);
}

const expectStill = async (player, screen: string, settling?: number) =>
  expect(await framesAsked(player, settling), `frames asked for by ${screen}`).toBe(0);

const expectMoving = async (player, screen: string) =>
  expect(await framesAsked(player), `frames asked for by ${screen}`).toBeGreaterThan(5);

test("the title screen asks for frames, but not while hidden, under a menu or with reduced motion", async ({
  player,
}) => {
  await player.open();
  await expectMoving(player, "the title screen");
  await player.setHidden(true);
  await expectStill(player, "a hidden title screen");
  await player.setHidden(false);
  await player.choose("Settings");
  await expectStill(player, "a menu");
  await player.choose("Untimed", "Back");
  await player.emulate({ reducedMotion: "reduce" });
  await expectStill(player, "the title screen with reduced motion");
  await player.emulate({ reducedMotion: "no-preference" });
  await player.open(rushPlan().link);
  await expectStill(player, "an untimed level that waits");
});

test("a level asks for frames only while its time runs", async ({ player }) => {
  const plan = rushPlan();
  await player.open(plan.link);
  // A first game holds its fuse until a piece is laid.
  await playByMouse(player, plan.moves.slice(0, 1));
  await expectMoving(player, "a burning fuse");
  await player.press("p");
  await expectStill(player, "a paused game");
  await player.choose("Resume");
  await player.setHidden(true);
  await expectStill(player, "a hidden game");
  await player.setHidden(false);
  await player.choose("Resume");
  await player.press("i");
  await player.choose("Show me");
  await expectStill(player, "How it works");
  await player.choose("Done");
  await finishOff(player, plan, 1);
  await expectStill(player, "a level's result", 6);
  await player.choose("Watch", "Pause");
  await expectStill(player, "a paused replay");
});

test("a Net asks for no frames between moves, nor at its result", async ({ player }) => {
  const plan = netPlan();
  await player.open(plan.link);
  await expectStill(player, "a Net");
  await finishOff(player, plan);
  await expectStill(player, "a puzzle's result", 6);
});

/** Only Tap pulses, and only where it is wet, so this turns the first tile of its route to the tap. */
async function openPulsing(player) {
  const plan = tapPlan();
  await player.open(plan.link);
  const underTap = player.page.getByRole("gridcell", { name: "under the tap" });
  for (let turns = 0; turns < 3 && !(await underTap.getAttribute("aria-label")).includes("wet"); turns++) {
    await underTap.click();
  }
  await expectMoving(player, "wet pipe in Tap");
}

test("Tap left alone stops pulsing, and its clock goes on", async ({ player }) => {
  await openPulsing(player);
  await expectStill(player, "a forgotten Tap", 27);
  await player.wait(1500);
  await expect(player.stat("Time")).toHaveText("0:34");
});

test("Tap does not pulse with reduced motion", async ({ player }) => {
  await openPulsing(player);
  await player.emulate({ reducedMotion: "reduce" });
  await expectStill(player, "Tap with reduced motion");
});
