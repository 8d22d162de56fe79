import { expect, test } from "./fixture.ts";
import { FUSE, netPlan, playByKeys } from "./plans.ts";

test.use({ reducedMotion: "reduce" });

const CONTROLS = "button:not([tabindex='-1']), textarea, input, [role=gridcell][tabindex='0']";

/** Tabs all the way round a screen: every control takes the focus, and shows that it has it. */
async function expectTabsRound(player) {
  const controls = player.page.locator(CONTROLS).filter({ visible: true });
  const unreached = new Set(Array(await controls.count()).keys());
  expect(unreached.size).toBeGreaterThan(0);
  for (let tabs = unreached.size + 2; tabs > 0 && unreached.size > 0; tabs--) {
    await player.press("Tab");
    const { index, shown, name } = await controls.evaluateAll((all) => {
      const { activeElement: focused } = document;
      const { top, bottom } = focused.getBoundingClientRect();
      // On the map the ring goes round a level's picture.
      const ringed = [focused, ...focused.children]
        .map((part) => getComputedStyle(part))
        .some(({ outlineStyle, outlineWidth }) => outlineStyle !== "none" && Number.parseFloat(outlineWidth) >= 2);
      // The canvas draws a cell's ring, and another test looks at that.
      const shown = (ringed || focused.role === "gridcell") && top >= 0 && bottom <= innerHeight;
      return { index: all.indexOf(focused), shown, name: focused.outerHTML.slice(0, 100) };
    });
    if (unreached.delete(index)) expect(shown, `${name} shows its focus`).toBe(true);
  }
  expect([...unreached]).toEqual([]);
}

async function arrowTo(player, label: string) {
  const focused = player.button(label).and(player.focused);
  for (let presses = 0; presses < 15 && !(await focused.isVisible()); presses++) await player.press("ArrowRight");
  await expect(focused).toBeVisible();
}

test("every menu is reached by arrows, tabbed round with visible focus, and left by Esc", async ({ player }) => {
  await player.open();
  await player.resize(640, 360);
  await expect(player.button("Play")).toBeFocused();
  await expectTabsRound(player);
  for (const label of ["Campaign", "Rush", "Puzzles", "Daily", "Games", "Settings", "Help", "More"]) {
    await arrowTo(player, label);
    await player.press("Enter");
    await expect(player.button("Back")).toBeVisible();
    await expect(player.focused).toHaveRole("button");
    await expectTabsRound(player);
    await player.press("Escape");
    await expect(player.button(label)).toBeFocused();
  }
});

test("arrows change a setting, and a slowed game is assisted", async ({ player }) => {
  await player.open();
  await arrowTo(player, "Settings");
  await player.press("Space", "ArrowLeft", "ArrowLeft");
  await expect(player.focused).toHaveAccessibleName("Game speed 50%");
  await player.press("m");
  await expect(player.button("Sound")).toContainText("Off");
  await player.press("Escape");
  await arrowTo(player, "Rush");
  await player.press("Enter", "Enter", "Space");
  await player.wait(4250);
  await expect(player.screen).toContainText(`Fuse ${FUSE - 2} s`);
  await expect(player.screen).toContainText("Assisted");
});

test("a game, its result and its replay are all tabbed round", async ({ player }) => {
  const plan = netPlan("abc", { width: 4, height: 4 }, true);
  await player.open(plan.link);
  await expectTabsRound(player);
  await playByKeys(player, plan.moves);
  await player.result("Solved in par");
  await expectTabsRound(player);
  await arrowTo(player, "Watch");
  await player.press("Enter");
  await expectTabsRound(player);
});

test("Space and Enter press the button that has the focus, and nothing else", async ({ player }) => {
  await player.open("mode=rush&seed=abc");
  const names = await player.names();
  await player.button("Coach").focus();
  for (const [key, pressed] of Object.entries({ Space: "true", Enter: "false" })) {
    await player.press(key);
    await expect(player.button("Coach")).toHaveAttribute("aria-pressed", pressed);
  }
  await expect(player.button("Release")).toBeVisible();
  expect(await player.names()).toEqual(names);
});

for (const link of ["mode=rush&seed=abc", "mode=net&seed=abc"]) {
  test(`${link}: the cursor shows, has the focus, and gets it back after a pause`, async ({ player, page }) => {
    const photograph = async () => {
      await player.wait(250);
      return page.screenshot({ clip: await player.cell([0, 0]).boundingBox() });
    };
    await player.open(link);
    const bare = await photograph();
    await player.press("ArrowLeft");
    await player.walkTo([0, 0]);
    expect(bare.equals(await photograph())).toBe(false);
    await player.press("d", "s", "d", "d", "s", "a", "w", "p", "p");
    await expect(player.cell([2, 1])).toBeFocused();
    expect(bare.equals(await photograph())).toBe(true);
  });
}
