import { starsFor } from "../../src/laying/level.ts";
import { points } from "../../src/messages/figures.ts";
import { expect, test } from "./fixture.ts";
import { drop } from "./hands.ts";
import { campaignPlan, win } from "./plans.ts";

const levelButton = ({ page }, number: number) => page.getByRole("button", { name: new RegExp(`^Level ${number},`) });

test("clearing a level earns stars on the map and opens one more", async ({ player, page }) => {
  const plan = campaignPlan();
  const stars = starsFor(plan.board, plan.score);
  await player.open();
  await player.choose("Campaign");
  await expect(page.getByRole("button", { name: /^Level \d+,/ })).toHaveCount(36);
  await expect(page.getByRole("button", { name: /^Level \d+,/, disabled: false })).toHaveCount(3);
  await levelButton(player, 4).click({ force: true });
  await expect(player.title).toHaveText("Campaign");

  await win(player, plan);
  await expect(player.stat("Score")).toHaveText(points(plan.score));
  await expect(page.getByRole("img", { name: `${stars} of 3 stars` })).toBeVisible();
  await player.resize(844, 390);
  await expect(player.button("Main menu")).toBeInViewport({ ratio: 1 });
  await expect(player.title).toBeInViewport({ ratio: 1 });
  await player.choose("Map");
  await expect(player.screen).toContainText(`${stars} of 108 stars`);

  await player.open();
  await player.choose("Campaign");
  await expect(levelButton(player, 1)).toHaveAccessibleName(
    new RegExp(`${stars} of 3 stars. Best ${points(plan.score)}`),
  );
  await expect(levelButton(player, 5)).toBeDisabled();
  await levelButton(player, 2).click();
  await expect(player.stat("Level")).toHaveText("2");
});

test("every level opens and draws, and together they name every special piece", async ({ player }) => {
  const names = [];
  for (let level = 1; level <= 36; level++) {
    await player.open(`mode=campaign&level=${level}&seed=abc`);
    await expect(player.stat("Level")).toHaveText(String(level));
    await player.wait(20);
    names.push(...(await player.names()));
  }
  const specials = ["fixed", "bonus", "reservoir", "pump", "one-way", "tunnel", "drain"];
  expect(specials.filter((kind) => !names.some((name) => name.includes(kind)))).toEqual([]);
});

test("a dropped level plays", async ({ player }) => {
  await player.open();
  await drop(player, "mode: campaign\nname: My own\ntarget: 3\n.....\n>───.\n.....\n");
  await expect(player.title).toHaveText("My own");
  await player.press("Enter", "Enter");
  await player.result("Level cleared");
});

test("a dropped level that cannot be won says why", async ({ player }) => {
  await player.open();
  await drop(player, "mode: campaign\ntarget: 3\n.....\n.>#..\n.....\n");
  await expect(player.title).toHaveText("This level cannot be won");
  await expect(player.screen).toContainText("The source at [1, 1] is walled in");
  await player.choose("Play it anyway");
  await expect(player.cell([2, 1])).toHaveAccessibleName("blocked");
});
