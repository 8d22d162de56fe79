import AxeBuilder from "@axe-core/playwright";
import { faintWords } from "./contrast.ts";
import { expect, test } from "./fixture.ts";
import { tour } from "./tour.ts";

test.use({ reducedMotion: "reduce", viewport: { width: 900, height: 600 } });

/** axe pauses between its rules, and would wait for ever on a stopped clock. */
function swapTimers() {
  [window.setTimeout, window.realSetTimeout] = [window.realSetTimeout, window.setTimeout];
}

/** In the page. Only what is wanted comes back, since axe's whole report is slow to pass. */
async function runAxe(runOnly) {
  const { violations, incomplete } = await axe.run({ resultTypes: ["violations", "incomplete"], runOnly });
  const unjudged = incomplete.find(({ id }) => id === "color-contrast");
  const objections = [...violations, ...incomplete.filter((rule) => rule !== unjudged)];
  return {
    objections: objections.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
    unjudged: unjudged?.nodes.map(({ target }) => target[0]) ?? [],
  };
}

/** What axe objects to, and whatever it could not judge. Contrast that it could not judge is measured instead. */
async function findings(page, rules?: string[]): Promise<string[]> {
  await page.evaluate(swapTimers);
  // A short run is how the builder puts axe into a document, which needs it only once.
  const loaded = await page.evaluate(() => "axe" in window);
  if (!loaded) await new AxeBuilder({ page }).setLegacyMode().withRules("document-title").analyze();
  const { objections, unjudged } = await page.evaluate(runAxe, rules);
  await page.evaluate(swapTimers);
  return [...objections, ...(await faintWords(page, unjudged))];
}

test("axe finds nothing on any screen, in either theme", async ({ player, page }) => {
  test.slow();
  const found = [];
  await tour(player, async (screen) => {
    // A theme changes nothing but colours.
    for (const [colorScheme, rules] of [["dark"], ["light", ["color-contrast", "link-in-text-block"]]]) {
      await player.emulate({ colorScheme });
      await expect(page.locator("html")).toHaveCSS("color-scheme", colorScheme);
      found.push(...(await findings(page, rules)).map((finding) => `${screen}, ${colorScheme}: ${finding}`));
    }
  });
  expect(found).toEqual([]);
});

test("faint words over the page's background would be found", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  await player.emulate({ colorScheme: "dark" });
  await player.stat("Score").evaluate((score) => Object.assign(score.style, { color: "#345" }));
  expect(await findings(page)).toEqual([expect.stringContaining("contrast")]);
});

test("the theme follows the system until it is set, and high contrast passes too", async ({ player, page }) => {
  const scheme = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await player.open();
  await player.choose("Settings", "High contrast");
  await expect(scheme).toHaveCSS("color-scheme", "dark");
  expect(await findings(page)).toEqual([]);
  await player.emulate({ colorScheme: "light" });
  await expect(scheme).toHaveCSS("color-scheme", "light");
  expect(await findings(page)).toEqual([]);
  await player.choose("Theme");
  await player.reload();
  await expect(scheme).toHaveCSS("color-scheme", "dark");
});
