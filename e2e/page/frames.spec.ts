import { expect, test } from "./fixture.ts";
import { netPlan, rushPlan, win } from "./plans.ts";

/** How many frames the page asks for in two seconds, once it has had `settling` seconds to come to rest. */
async function framesAsked(player, settling = 2) {
  await player.wait(settling * 1000);
  await player.page.evaluate(() => {
    const ask = requestAnimationFrame;
    window.asked = 0;
    window.requestAnimationFrame = (paint) => {
      window.asked++;
      return ask(paint);
    };
  });
  await player.wait(2000);
  // Style's own animations keep real time.
  const animating = () => document.getAnimations().some(({ playState }) => playState === "running");
  await expect.poll(() => player.page.evaluate(animating)).toBe(false);
  return player.page.evaluate(() => window.asked);
}

const STILL = {
  async "a paused game"(player) {
    await player.open(rushPlan().link);
    await player.press("Enter", "p");
  },
  async "a hidden title screen"(player) {
    await player.open();
    await player.setHidden(true);
  },
  async "a hidden game"(player) {
    await player.open(rushPlan().link);
    await player.setHidden(true);
  },
  async "a menu"(player) {
    await player.open();
    await player.choose("Settings");
  },
  async "the title screen with reduced motion"(player) {
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    await player.open();
  },
  async "a puzzle with reduced motion"(player) {
    await player.page.emulateMedia({ reducedMotion: "reduce" });
    await player.open(netPlan().link);
  },
  async "an untimed level that waits"(player) {
    await player.open();
    await player.choose("Settings", "Untimed", "Back", "Rush");
  },
  async "How it works"(player) {
    await player.open(rushPlan().link);
    await player.press("i");
  },
  async "a level's result"(player) {
    await win(player, rushPlan());
  },
  async "a puzzle's result"(player) {
    await win(player, netPlan());
  },
  async "a paused replay"(player) {
    await win(player, rushPlan());
    await player.choose("Watch", "Pause");
  },
};

for (const [screen, reach] of Object.entries(STILL)) {
  test(`${screen} asks for no frames`, async ({ player }) => {
    await reach(player);
    expect(await framesAsked(player)).toBe(0);
  });
}

test("a puzzle left alone stops pulsing, and its clock goes on", async ({ player }) => {
  await player.open(netPlan().link);
  expect(await framesAsked(player, 31)).toBe(0);
  await player.wait(1500);
  await expect(player.stat("Time")).toHaveText("0:34");
});

test("the title screen and a burning fuse do ask for frames", async ({ player }) => {
  await player.open();
  expect(await framesAsked(player)).toBeGreaterThan(5);
  await player.choose("Rush");
  expect(await framesAsked(player)).toBeGreaterThan(5);
});
