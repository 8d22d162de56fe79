import { expect, test } from "./fixture.ts";

// This player knows only what a screen reader would tell: it imports no rules and reads no positions.

const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

/** The names in the grid, row by row, from the accessibility tree. */
async function readGrid({ grid }): Promise<string[][]> {
  const rows = (await grid.ariaSnapshot()).split(/^\s*- '?row\b.*$/m).slice(1);
  return rows.map((row) => [...row.matchAll(/gridcell "(.*?)"/g)].map(([, name]) => name));
}

function find(names: string[][], words: string) {
  const row = names.findIndex((cells) => cells.some((name) => name.includes(words)));
  return [row, names[row].findIndex((name) => name.includes(words))];
}

const heard = ({ status }) => status.getByRole("paragraph").last().textContent();

async function activate(player, name: string) {
  const focused = player.page.getByRole("button", { name: new RegExp(`^${name}`) }).and(player.focused);
  for (let tabs = 0; tabs < 20 && !(await focused.isVisible()); tabs++) await player.press("Tab");
  await expect(focused).toBeVisible();
  await player.press("Enter");
}

/** A way through the grid that visits no square twice, takes only the steps `allowed`, and ends when `done`. */
function route(names: string[][], [row, column], heading: string, { allowed, done }, trail = []) {
  const name = names[row]?.[column];
  if (!name || trail.some((step) => step.row === row && step.column === column)) return undefined;
  for (const [exit, [down, right]] of Object.entries(STEPS)) {
    const step = { row, column, name, sides: [OPPOSITE[heading], exit] };
    if (exit === OPPOSITE[heading] || !allowed(name, exit === heading)) continue;
    const longer = [...trail, step];
    const found = done(longer) ? longer : route(names, [row + down, column + right], exit, { allowed, done }, longer);
    if (found) return found;
  }
  return undefined;
}

const opens = (name: string, sides: string[]) => /cross/i.test(name) || sides.every((side) => name.includes(side));

/** In Rush a cross is no junction: water only goes straight over it. */
const carries = (name: string, [entry, exit]: string[]) =>
  name === "cross" ? exit === OPPOSITE[entry] : opens(name, [entry, exit]);

test("a Tap board is won by roles, names and announcements alone", async ({ player }) => {
  await player.open("mode=tap&seed=heard&size=6x5&difficulty=medium");
  expect(await heard(player)).toContain("Turn tiles until the water runs from the tap to the drain.");
  const names = await readGrid(player);
  const steps = route(names, find(names, "under the tap"), "south", {
    allowed: (name, straight) => new RegExp(`tee|cross|${straight ? "straight" : "elbow"}`).test(name),
    done: (trail) => trail.at(-1).name.includes("over the drain") && trail.at(-1).sides[1] === "south",
  });

  await player.press("ArrowUp");
  for (const { row, column, name, sides } of steps) {
    if ((await heard(player)).includes("Solved")) break;
    await player.walkTo([column, row]);
    await expect(player.focused).toHaveRole("gridcell");
    for (let said = name; !opens(said, sides) && !said.includes("Solved"); said = await heard(player)) {
      await player.press("Space");
    }
  }
  expect(await heard(player)).toMatch(/Solved in \d+ moves, par \d+/);
  await player.result(/^Solved/);
  await expect(player.focused).toHaveAccessibleName("New medium");
});

test("an untimed Rush level is won by roles, names and announcements alone", async ({ player }) => {
  await player.open();
  for (const name of ["Settings", "Untimed Off", "Back", "Rush", "Play"]) await activate(player, name);
  const [, target, heading, row, column] = /of (\d+), heading (\w+) into row (\d+), column (\d+)/.exec(
    await heard(player),
  );
  const steps = route(await readGrid(player), [row - 1, column - 1], heading, {
    allowed: (name) => name === "empty",
    done: (trail) => trail.length === Number(target),
  });
  await player.wait(25_000);

  for (const step of steps) {
    await player.walkTo([step.column, step.row]);
    await expect(player.focused).toHaveAccessibleName("empty");
    do await player.press("Space");
    while (!carries(/Laid (.*?)\./.exec(await heard(player))[1], step.sides));
  }
  expect(await heard(player)).toContain(`Line ${target} of ${target}`);
  await player.press("Enter");
  expect(await heard(player)).toContain("The water is running.");
  await player.press("Enter");
  await player.result("Level 1 cleared");
  expect(await heard(player)).toMatch(/A fountain.*Level cleared/);
  await expect(player.screen).toContainText("Assisted.");
  await expect(player.focused).toHaveAccessibleName("Next level");
});

test("a screen reader's own click plays the cell that it is on", async ({ player, page }) => {
  await player.open("mode=rush&seed=abc");
  await page.getByRole("gridcell").first().dispatchEvent("click");
  expect(await heard(player)).toMatch(/^Laid /);
  await expect(page.getByRole("gridcell").first()).not.toHaveAccessibleName("empty");
});
