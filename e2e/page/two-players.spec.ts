import { crossesOnly } from "../../src/app/play/versus.testing.ts";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { writeCode } from "../../src/formats/links/link.ts";
import { spillway } from "./command.ts";
import { expect, test } from "./fixture.ts";
import { PAD, plugIn } from "./pad.ts";

const linkTo = (text) => writeCode({ board: readBoard(text), deal: 1 });
const cell = (player, seat, [x, y]) =>
  player.grid.nth(seat).locator(`[aria-rowindex="${y + 1}"] > [aria-colindex="${x + 1}"]`);

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("a whole duel is played by two sets of keys, and Node gets the same result from its replay", async ({
  player,
}) => {
  await player.open(linkTo(crossesOnly("mode: duel\ncharge-cost: 2", 7)));
  await expect(player.title).toHaveText("Who is playing?");
  await player.press("w", "ArrowUp", "Space");
  await expect(player.grid).toHaveCount(2);

  // The left player links up two pipes and fires, while the right lays one.
  await player.press("d", "Enter", "Space", "d", "Space", "a", "a", "Space", "e");
  await player.wait(500);
  await expect(player.status).toContainText("Player 1 fires 1 rock.");
  await player.wait(6000);
  await expect(player.grid.nth(1).getByRole("gridcell", { name: /rock/ })).toHaveCount(1);
  await player.waitFor(player.page.getByText("Round 2").first());
  await player.press("Enter");
  await player.waitFor(player.page.getByText("Round 3").first());
  await player.press("Enter", "ArrowRight", "Enter", "Space");
  await player.result("Player 2 wins!");

  const input = await player.download("Save");
  expect(JSON.parse(spillway(["replay", "--verify", "--json"], input))).toMatchObject({
    outcome: "lost",
    score: JSON.parse(input).result.score,
  });
  await player.press("r");
  await expect(player.page.getByRole("img", { name: "Player 2: 0 rounds won" })).toBeVisible();
});

test("a key held by one player goes on repeating while the other presses theirs", async ({ player }) => {
  await player.open(linkTo(crossesOnly("mode: duel", 60)));
  await player.press("w", "ArrowUp", "Space");
  await player.page.keyboard.down("ArrowRight");
  await player.press("s");
  await player.wait(1000);
  await player.page.keyboard.up("ArrowRight");
  await player.press("Enter");
  await expect(cell(player, 1, [8, 2])).toHaveAccessibleName(/cross/i);
});

test("the mouse plays a gamepad, until the gamepad drops out", async ({ player }) => {
  await player.open(linkTo(crossesOnly("mode: duel", 60)));
  await plugIn(player);
  const pressA = async () => {
    for (const pressed of [true, false]) {
      await player.page.evaluate(([button, state]) => Object.assign(pad.buttons[button], state), [PAD.A, { pressed }]);
      await player.wait(40);
    }
  };
  await pressA();
  await player.page.getByRole("button", { name: "Player 2" }).click();
  await pressA();
  // Any sooner, and it would be a double press of the button that started the game.
  await player.wait(500);
  await pressA();
  for (const seat of [0, 1]) await cell(player, seat, [4, 4]).click();
  await expect(cell(player, 1, [4, 4])).toHaveAccessibleName(/cross/i);
  await expect(cell(player, 0, [4, 4])).not.toHaveAccessibleName(/cross/i);
  await expect(cell(player, 0, [1, 2])).toHaveAccessibleName(/cross/i);
  await player.page.evaluate(() => dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: pad })));
  await expect(player.title).toHaveText("Gamepad 2 has dropped out.");
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true });

  /** Both fingers go down together, move through any further places together, and lift. */
  async function touchAtOnce(player, ...places) {
    const devtools = await player.page.context().newCDPSession(player.page);
    for (const [step, pair] of places.entries()) {
      const touchPoints = await Promise.all(pair.map(async (place, id) => ({ id, ...(await middleOf(place)) })));
      await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await player.wait(300);
  }

  async function join(player, headers) {
    await player.open(linkTo(crossesOnly(headers, 60)));
    for (const name of ["Player 1", "Player 2", "Start"]) await player.page.getByRole("button", { name }).tap();
  }

  test("two people touch their boards at once", async ({ player }) => {
    await join(player, "mode: duel");
    const squares = [cell(player, 0, [3, 1]), cell(player, 1, [5, 3])];
    await touchAtOnce(player, squares);
    for (const square of squares) await expect(square).toHaveAccessibleName(/cross/i);
  });

  test("on one board, both drag a piece from their queue at once", async ({ player }) => {
    await join(player, "players: against");
    const queues = await player.page.getByRole("img", { name: /^Next/ }).all();
    const squares = [cell(player, 0, [6, 1]), cell(player, 0, [2, 3])];
    await touchAtOnce(player, queues, squares);
    await expect(squares[0]).toHaveAccessibleName(/cross.*Player 1/i);
    await expect(squares[1]).toHaveAccessibleName(/cross.*Player 2/i);
  });
});

test.describe("on a sideways phone", () => {
  test.use({ viewport: { width: 844, height: 390 }, hasTouch: true });

  test("the first duel is won by touch, on a board twice the size of the rival's", async ({ player }) => {
    await player.open();
    await player.choose("Duel");
    await player.page.getByRole("button", { name: "First duel" }).tap();
    await expect(player.grid).toHaveCount(2);
    const [own, rival] = await Promise.all([0, 1].map((seat) => cell(player, seat, [0, 0]).boundingBox()));
    expect(own.width / rival.width).toBeGreaterThan(2);
    await player.wait(500);
    for (const place of [
      [6, 2],
      [7, 2],
      [7, 3],
      [5, 2],
    ])
      await cell(player, 0, place).tap();
    await player.waitFor(player.page.getByText("A rock is coming!"));
    await cell(player, 0, [8, 3]).tap();
    await player.waitFor(player.page.getByText("Three rocks! Tap your gauge"));
    await player.page.getByRole("button", { name: "Fire 5 rocks" }).tap();
    await player.waitFor(player.heading("Drip is out!"));
  });
});
