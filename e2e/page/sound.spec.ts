import { resolve } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "./fixture.ts";

/** Every figure is in decibels below the loudest that a speaker takes. */
const CLICK = -30;

async function openStudio(page) {
  const entryPoints = [resolve(import.meta.dirname, "studio.ts")];
  await page.addScriptTag({ content: buildSync({ entryPoints, bundle: true, write: false }).outputFiles[0].text });
}

const outside = (measures, figure, least, most) =>
  Object.entries(measures).filter(([, { [figure]: value }]) => !(value >= least && value <= most));

test("every effect is heard and dies away, the tunes are equally loud, and nothing clips", async ({ page }) => {
  await openStudio(page);
  const effects = await page.evaluate(() => studio.effects());
  expect(outside(effects, "peak", -20, -3)).toEqual([]);
  expect(outside(effects, "loudest", -38, -11)).toEqual([]);
  expect(outside(effects, "last", -Infinity, -60)).toEqual([]);
  const tunes = await page.evaluate(() => studio.tunes("flowing"));
  expect(outside(tunes, "peak", -12, -3)).toEqual([]);
  expect(outside(tunes, "mean", -23.5, -19.5)).toEqual([]);
  expect((await page.evaluate(() => studio.allAtOnce())).peak).toBeLessThan(0);
});

test("a tune goes round without a click or a gap, and is louder when urgent", async ({ page }) => {
  // Drums are noise, which would hide a click. This silences them.
  await page.evaluate(() => Object.assign(Math, { random: () => 0.5 }));
  await openStudio(page);
  const [calm, urgent] = await page.evaluate(() => Promise.all([studio.tunes("calm"), studio.tunes("urgent")]));
  for (const tunes of [calm, urgent]) {
    expect(outside(tunes, "click", -Infinity, CLICK)).toEqual([]);
    expect(outside(tunes, "quietest", -42, 0)).toEqual([]);
  }
  for (const [tune, { mean }] of Object.entries(calm)) expect(urgent[tune].mean).toBeGreaterThan(mean + 3);
  expect((await page.evaluate(() => studio.spliced())).click).toBeGreaterThan(CLICK + 10);
});

test("sound stops in a hidden tab, returns after an interruption, and gives a sample of a new volume", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (time) {
      window.audio = this.context;
      window.notes++;
      start.call(this, time);
    };
  });
  const state = () => page.evaluate(() => window.audio?.state);
  await player.open("mode=tap&seed=abc&size=4x4");
  await player.choose("Pause", "Settings");
  await player.wait(250);
  await expect.poll(state).toBe("running");
  await player.setHidden(true);
  await expect.poll(state).toBe("suspended");
  await player.setHidden(false);
  await expect.poll(state).toBe("running");

  await page.evaluate(async () => {
    await audio.suspend();
    Object.defineProperty(audio, "state", { value: "interrupted", configurable: true });
  });
  await player.press("Shift");
  await page.evaluate(() => delete audio.state);
  await expect.poll(state).toBe("running");

  const before = await page.evaluate(() => notes);
  await player.choose("Next effects");
  await expect.poll(() => page.evaluate(() => notes)).toBeGreaterThan(before);
});
