import { maskName } from "../../src/messages/names.ts";
import { turn } from "../../src/pipes/side.ts";
import { expect, PHONE, test } from "./fixture.ts";
import { click, drag, middleOf, slide, tap } from "./hands.ts";
import { netPlan, tapPlan, win } from "./plans.ts";

const net = netPlan();

/** A tile that looks different after a turn either way, and a check of how far it has been turned. */
function tileOf(player, { tiles, grid }) {
  const square = tiles.findIndex((mask) => turn(mask, 1) !== turn(mask, -1));
  const place = [square % grid.width, Math.floor(square / grid.width)];
  const isTurned = (quarters: number) =>
    expect(player.cell(place)).toHaveAccessibleName(new RegExp(`^${maskName(turn(tiles[square], quarters))}(,|$)`));
  return { place, isTurned };
}

async function lockedPlaces(player) {
  return (await player.cells()).filter(({ name }) => name.includes("locked")).map(({ place }) => String(place));
}

for (const [name, plan] of Object.entries({ Tap: tapPlan("abc", { width: 20, height: 10 }), Net: net })) {
  test(`${name} is won in par by mouse, and 3 starts a hard board`, async ({ player }) => {
    await win(player, plan);
    await expect(player.status).toContainText(`Solved in ${plan.score} moves, par ${plan.score}.`);
    await expect(player.screen).toContainText(`Moves${plan.score}Par${plan.score}`);
    await player.press("3");
    await expect(player.title).toContainText(name);
    await expect(player.screen).toContainText("hard");
    await expect(player.stat("Moves")).toHaveText("0");
  });
}

for (const [name, plan] of Object.entries({ Tap: tapPlan(), Net: net })) {
  test(`${name} turns both ways by keys and mouse, and undoes`, async ({ player }) => {
    const { place, isTurned } = tileOf(player, plan.board);
    await player.open(plan.link);
    await player.press("ArrowLeft");
    await player.walkTo(place);
    for (const [act, quarters, moves] of [
      [() => player.press("Space"), 1, 1],
      [() => player.press("z"), 0, 0],
      [() => click(player, place, "right"), -1, 1],
      [() => click(player, place), 0, 0],
      [() => player.press("Space", "Space", "Space"), 3, 1],
      [() => player.choose("Undo"), 0, 0],
      [() => player.press("Shift+U"), 3, 1],
      [() => player.press("r", "y"), 0, 0],
    ]) {
      await act();
      await isTurned(quarters);
      await expect(player.stat("Moves")).toHaveText(String(moves));
    }
    await player.wait(3100);
    await expect(player.stat("Time")).toHaveText("0:03");
  });
}

test("a locked tile will not turn, and a drag locks or unlocks many", async ({ player }) => {
  const { place, isTurned } = tileOf(player, net.board);
  await player.open(net.link);
  await click(player, place, "middle");
  await click(player, place);
  await expect(player.status).toContainText("That tile is locked.");
  await isTurned(0);
  await player.press("f");
  expect(await lockedPlaces(player)).toEqual([]);

  const [first, second, last] = await Promise.all([0, 1, 3].map((x) => middleOf(player.cell([x, 2]))));
  await drag(player, first, last, "middle");
  expect(await lockedPlaces(player)).toEqual(["0,2", "1,2", "2,2", "3,2"]);
  await expect(player.stat("Locked")).toHaveText("4");
  await player.choose("Lock");
  await drag(player, last, second);
  expect(await lockedPlaces(player)).toEqual(["0,2"]);
});

test("Check and a hint find a wrongly locked tile, and the solution can be shown", async ({ player }) => {
  const [{ place }] = net.moves;
  await player.open(net.link);
  await click(player, place, "middle");
  await player.choose("More", "Check");
  await expect(player.status).toContainText("1 mistake marked.");
  await player.choose("Hint");
  await expect(player.status).toContainText(`row ${place[1] + 1}, column ${place[0] + 1}. The marked tile is locked`);

  const mine = await player.names();
  await player.choose("Pause", "Show the solution");
  expect((await player.names()).filter((name) => name.includes("wet"))).toHaveLength(16);
  await click(player, [0, 0]);
  expect(await player.names()).toEqual(mine);
});

test("the water can start from another tile", async ({ player }) => {
  await player.open(net.link);
  await player.choose("More", "Source");
  await click(player, [0, 0]);
  await expect(player.cell([0, 0])).toHaveAccessibleName(/wet, source/);
  await expect(player.stat("Moves")).toHaveText("0");
});

test("Net's menu offers size, difficulty, wrap and walls", async ({ player }) => {
  await player.open();
  await player.choose("Net", "Difficulty", "Wrap", "More", "Next width", "Previous height", "Walls", "Back", "Play");
  await expect(player.title).toHaveText("Net 8x6, medium, wrapping");
  expect((await player.names()).join()).toContain("wall");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [name, plan] of Object.entries({ Tap: tapPlan(), Net: net })) {
    test(`${name} turns both ways by touch`, async ({ player }) => {
      const { place, isTurned } = tileOf(player, plan.board);
      await player.open(plan.link);
      await tap(player, place);
      await isTurned(1);
      for (const label of ["More", "Reverse"]) await player.button(label).tap();
      await tap(player, place);
      await tap(player, place);
      await isTurned(-1);
    });
  }

  test("in lock mode one tap locks, and a slide locks many", async ({ player }) => {
    await player.open(net.link);
    await player.button("Lock").tap();
    await tap(player, [3, 0]);
    await slide(player, await Promise.all([1, 3].map((y) => middleOf(player.cell([0, y])))));
    expect(await lockedPlaces(player)).toEqual(["3,0", "0,1", "0,2", "0,3"]);
    await expect(player.stat("Moves")).toHaveText("0");
  });

  test("Tap's menu offers a smaller board first, but a link's size is the same as anywhere", async ({ player }) => {
    await player.open();
    await player.choose("Tap", "Play");
    expect((await player.names()).length).toBeLessThan(200);
    await player.open("mode=tap&seed=abc");
    await expect(player.title).toHaveText("Tap 20x10, easy");
  });
});
