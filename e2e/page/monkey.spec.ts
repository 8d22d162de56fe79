import { checkGames } from "../../src/app/monkey.testing.ts";
import { Random, seedOf } from "../../src/pipes/random.ts";
import { readSave } from "../../src/profile/save.ts";
import { expect, test } from "./fixture.ts";
import { randomInput, send } from "./monkey.ts";
import { plugIn } from "./pad.ts";

// The long run: MONKEY_INPUTS=100000 npx playwright test monkey

/** Shared among the four modes. */
const INPUTS = Number(process.env.MONKEY_INPUTS ?? 4000);
const SEED = process.env.MONKEY_SEED ?? "monkey";

/** Inputs between one passing of time and the next, and between one fresh game and the next. */
const BURST = 25;
const VISIT = 250;

const OPTIONS = {
  rush: ["level=1", "level=12", "level=60"],
  campaign: Array.from({ length: 36 }, (_, index) => `level=${index + 1}`),
  tap: ["size=4x4", "size=20x10&difficulty=hard", "size=40x25"],
  net: ["size=3x3", "size=5x4&wrap=yes", "size=9x9&walls=0.3&difficulty=hard", "size=40x30&wrap=yes"],
};

/** Games begun from a menu take their seeds from the browser, so a failure would not repeat without this. */
function seedTheBrowser() {
  let count = 0;
  crypto.getRandomValues = (numbers) => {
    for (const index of numbers.keys()) numbers[index] = ++count;
    return numbers;
  };
}

async function expectWayHome(player) {
  await player.page.evaluate(send, [{ kind: "pad", axes: [0, 0] }]);
  for (let presses = 0; presses < 20 && !(await player.button("Daily").isVisible()); presses++) {
    await player.press("Escape");
  }
  await expect(player.button("Daily"), "Esc leads home").toBeVisible();
}

test.use({ acceptDownloads: false });

for (const [mode, options] of Object.entries(OPTIONS)) {
  test(`${mode}: ${INPUTS / 4} random inputs crash nothing, and the games replay exactly`, async ({ player, page }) => {
    test.setTimeout(300_000 + INPUTS * 15);
    const random = new Random(seedOf(`${SEED} ${mode}`));
    const played = new Set();
    // Listening keeps a file picker from opening.
    page.on("filechooser", () => {});
    await page.addInitScript(seedTheBrowser);
    await player.open();
    await plugIn(player);

    for (let sent = 0; sent < INPUTS / 4; sent += VISIT) {
      await player.open(`mode=${mode}&seed=${sent}&${random.pick(options)}`);
      // Some of the windows are too small to leave the board any room.
      await expect(player.grid).toBeAttached();
      for (let burst = 0; burst < VISIT / BURST; burst++) {
        const inputs = Array.from({ length: BURST }, () => randomInput(random));
        expect(await page.evaluate(send, inputs)).toBeUndefined();
        await player.wait(random.pick([17, 17, 40, 100, 250, 250, 1000]));
        const roll = random.below(40);
        if (roll < 8) await player.resize(120 + random.below(1300), 120 + random.below(900));
        if (roll === 8) for (const hidden of [true, false]) await player.setHidden(hidden);
      }
      await expectWayHome(player);
      const saves = Object.values(await player.stored());
      const games = saves.flatMap((text) => readSave(text).games);
      checkGames(games);
      for (const { id, replay } of games) {
        if (replay.mode === mode && replay.rounds[0].commands) played.add(id);
      }
    }
    expect(played.size, "games with moves in them").toBeGreaterThanOrEqual(INPUTS / 4 / VISIT / 2);
  });
}
