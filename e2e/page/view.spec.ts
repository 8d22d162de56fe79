import { expect, PHONE, test } from "./fixture.ts";
import { drag, drop, middleOf, slide } from "./hands.ts";
import { finishOff, netPlan } from "./plans.ts";

test.use({ reducedMotion: "reduce" });

const SIDES = ["north", "east", "south", "west"];
const BIG = "mode=net&seed=abc&size=60x60";
const wrapping = netPlan("abc", { width: 6, height: 5 }, true);

/** For each box, whether the canvas shows a pipe near its top, right, bottom and left. */
function limbsIn(canvas, boxes) {
  const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  const scale = width / canvas.getBoundingClientRect().width;
  return boxes.map((box) => {
    const lightAt = (across, down) => {
      const [x, y] = [box.x + box.width * (0.5 + across), box.y + box.height * (0.5 + down)];
      return data[(Math.floor(y * scale) * width + Math.floor(x * scale)) * 4 + 1];
    };
    // A line across a pipe meets its walls, and one across bare floor is flat.
    const varies = (at) => {
      const lights = Array.from({ length: 41 }, (_, step) => at((step - 20) / 100));
      return Math.max(...lights) - Math.min(...lights) > 40;
    };
    const out = 0.38;
    return [
      varies((along) => lightAt(along, -out)),
      varies((along) => lightAt(out, along)),
      varies((along) => lightAt(along, out)),
      varies((along) => lightAt(-out, along)),
    ];
  });
}

/** The cells that show whole, once the view has settled. */
async function cellsInView(player) {
  await player.wait(500);
  const inView = await player.grid.evaluate((grid) => grid.parentElement.getBoundingClientRect().toJSON());
  const whole = ({ left, top, right, bottom }) =>
    left >= inView.left && top >= inView.top && right <= inView.right && bottom <= inView.bottom;
  return (await player.cells()).filter(({ box }) => whole(box));
}

/** Each cell lies over a picture of the pipe that it names. */
async function expectCellsOnPictures(player, quarters = 0) {
  // The pointer's highlight is no part of a pipe.
  await player.page.mouse.move(0, 0);
  const cells = (await cellsInView(player)).filter(({ name }) => !/source|wall|cut off|loop|blocked/.test(name));
  expect(cells.length).toBeGreaterThan(10);
  const named = ({ name }) => SIDES.map((_, side) => name.includes(SIDES.at(side - quarters)) || /cross/.test(name));
  const boxes = cells.map(({ box }) => box);
  const drawn = await player.page.locator("canvas").evaluate(limbsIn, boxes);
  expect(cells.filter((cell, index) => String(drawn[index]) !== String(named(cell)))).toEqual([]);
}

/** A press just inside any corner of a cell lands on that cell's square. */
async function expectCellsTakePresses(player) {
  const cells = await cellsInView(player);
  for (const { place, box } of [cells[0], cells[Math.floor(cells.length * 0.4)]]) {
    for (const [x, y] of [
      [box.left + 1.5, box.top + 1.5],
      [box.right - 1.5, box.bottom - 1.5],
    ]) {
      await player.page.mouse.click(x, y, { button: "middle" });
      await expect(player.cell(place)).toHaveAccessibleName(/locked/);
      await player.press("u");
    }
  }
}

async function expectCellsOnSquares(player, quarters = 0) {
  await expectCellsOnPictures(player, quarters);
  await expectCellsTakePresses(player);
}

/** The cell under a point, once the view has settled. */
async function cellUnder(player, { x, y }) {
  return (await cellsInView(player)).find(
    ({ box }) => x >= box.left && x < box.right && y >= box.top && y < box.bottom,
  );
}

const cornerOf = async (player) => (await player.cells())[0].place;

test("cells sit on a Rush board's squares", async ({ player }) => {
  await player.open();
  await drop(player, "..┌┐.─│\n>─┼┘.└.\n│.└─#┐┼\n.┘..┌..\n");
  await expect(player.grid).toBeVisible();
  await expectCellsOnPictures(player);
});

test("a wrapping view shifts by keys, buttons and a drag, and is won shifted", async ({ player }) => {
  await player.open(wrapping.link);
  await expectCellsOnSquares(player);
  await player.press("Shift+ArrowRight", "Shift+ArrowUp");
  expect(await cornerOf(player)).toEqual([5, 1]);
  await player.choose("Shift the view right", "Shift the view up");
  expect(await cornerOf(player)).toEqual([4, 2]);
  await drag(player, await middleOf(player.cell([2, 3])), await middleOf(player.cell([1, 0])));
  expect(await cornerOf(player)).toEqual([5, 0]);
  await expect(player.stat("Moves")).toHaveText("0");
  await expectCellsOnSquares(player);
  await finishOff(player, wrapping);
});

test("a big board zooms about the pointer by wheel, pans by trackpad and drag, and zooms by a trackpad's pinch", async ({
  player,
  page,
}) => {
  await player.open(BIG);
  const { box, place } = await cellUnder(player, { x: 400, y: 300 });
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  expect((await player.cells()).length).toBeLessThan(1000);
  await page.mouse.move(point.x, point.y);
  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await cellUnder(player, point)).box.width).toBeGreaterThan(box.width * 1.1);
  expect((await cellUnder(player, point)).place).toEqual(place);

  const before = await middleOf(player.cell(place));
  await page.mouse.wheel(30, 20);
  await expect.poll(async () => Math.round(before.x - (await middleOf(player.cell(place))).x)).toBe(30);
  await drag(player, point, { x: point.x + 230, y: point.y + 120 });
  expect((await cellUnder(player, { x: point.x + 200, y: point.y + 100 })).place).toEqual(place);
  await expect(player.stat("Moves")).toHaveText("0");
  await expectCellsOnSquares(player);

  const { width } = (await cellUnder(player, point)).box;
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -20);
  await expect.poll(async () => (await cellUnder(player, point)).box.width).toBeGreaterThan(width * 1.1);
});

test("a zoomed view follows the keyboard's cursor", async ({ player }) => {
  await player.open(BIG);
  await player.press("+", "ArrowUp");
  await player.wait(250);
  await player.walkTo([59, 0]);
  await player.wait(250);
  await expect(player.cell([59, 0])).toBeFocused();
  await expect(player.focused).toBeInViewport({ ratio: 0.99 });
});

test("a 100x100 board opens, and zooms out until all of it shows", async ({ player }) => {
  await player.open("mode=net&seed=abc&size=100x100");
  await expect(player.grid).toHaveAttribute("aria-rowcount", "100");
  await player.press(..."--------");
  await player.waitFor(player.cell([99, 99]));
  await expect(player.grid).toBeInViewport({ ratio: 0.99 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a wide board turns a quarter, and its cells, arrows and slides with it", async ({ player }) => {
    await player.open(wrapping.link);
    const [first, next] = await Promise.all([0, 1].map((x) => middleOf(player.cell([x, 0]))));
    expect(next.x).toBeCloseTo(first.x);
    expect(next.y).toBeGreaterThan(first.y);
    await expectCellsOnSquares(player, 1);

    const [from, to] = await Promise.all([1, 3].map((at) => middleOf(player.cell([at, at]))));
    await slide(player, [from, to]);
    expect(await middleOf(player.cell([1, 1]))).toEqual(to);
    await expect(player.stat("Moves")).toHaveText("0");
    await expectCellsOnSquares(player, 1);

    await player.press("ArrowUp");
    const above = await middleOf(player.focused);
    await player.press("ArrowDown");
    expect((await middleOf(player.focused)).x).toBeCloseTo(above.x);
  });

  test("a big board zooms by pinch and pans by one finger", async ({ player }) => {
    await player.open(BIG);
    const { box, place } = await cellUnder(player, { x: 195, y: 380 });
    const at = (right: number, down = 0) => ({ x: box.x + box.width / 2 + right, y: box.y + box.height / 2 + down });
    await slide(player, [at(-40), at(-80)], [at(40), at(80)]);
    const zoomed = await cellUnder(player, at(0));
    expect(zoomed.place).toEqual(place);
    expect(zoomed.box.width / box.width).toBeCloseTo(2, 1);

    await slide(player, [at(0), at(-80, 150)]);
    expect((await cellUnder(player, at(-80, 150))).place).toEqual(place);
    await expect(player.stat("Moves")).toHaveText("0");
    await expectCellsOnSquares(player);
  });
});
