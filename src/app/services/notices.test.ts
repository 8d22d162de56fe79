import { expect, test } from "vitest";
import { squareName } from "../../messages/names.ts";
import { Player } from "../app.testing.ts";

const STEPS = { north: [-1, 0], east: [0, 1], south: [1, 0], west: [0, -1] };
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

/** Walks the cursor to a row and a column, counted from one, by keys alone. */
function walk(player, row, column) {
  const times = (count, key) => Array(count).fill(key);
  return player.press(
    ...times(20, "up"),
    ...times(20, "left"),
    ...times(row - 1, "down"),
    ...times(column - 1, "right"),
  );
}

/** What a screen reader reads on a square of the grid. */
function nameAt({ app }, row, column) {
  const { width, height } = app.scene.game.grid ?? app.scene.board.grid;
  const inside = row >= 1 && row <= height && column >= 1 && column <= width;
  return inside ? squareName(app.scene, (row - 1) * width + column - 1) : "off the board";
}

test("an untimed Rush level can be won by ear", () => {
  const player = new Player().practised().pick("Settings", "Untimed", "Back").start("mode=rush&seed=ear");
  const BEARINGS = /Line (\d+) of (\d+), heading (\w+) into row (\d+), column (\d+)\. Next: ([\w ]+)\./;
  for (let moves = 0; moves < 200; moves++) {
    const [, length, target, heading, row, column, next] = BEARINGS.exec(player.heard).map((word) => +word || word);
    if (length >= target) break;
    const sides = next === "cross" ? [heading, OPPOSITE[heading]] : next.split(" ").slice(1);
    const [down, across] = STEPS[sides.find((side) => side !== OPPOSITE[heading])];
    const fits = sides.includes(OPPOSITE[heading]) && nameAt(player, row + down, column + across) === "empty";
    (fits ? walk(player, row, column) : walk(player, 1, 1)).press("use");
  }
  expect(player.press("enter").heard).toBe("The water is running.");
  expect(player.letRun().heard).toMatch(/^A fountain, after \d+ pipes\. Level cleared\.$/);
});

test("a Tap board can be won by ear", () => {
  const player = new Player().open("mode: tap\ntap: 0\ndrain: 1\n┐┘\n│─");
  expect([nameAt(player, 1, 1), nameAt(player, 2, 2)]).toEqual([
    "elbow south west, under the tap",
    "straight east west, over the drain",
  ]);
  expect(walk(player, 1, 1).press("use", "use").heard).toBe("Elbow north east, wet, under the tap. 2 tiles wet.");
  expect(walk(player, 1, 2).press("turnBack").heard).toBe("Elbow south west, wet. 2 tiles wet.");
  expect(walk(player, 2, 2).press("use").heard).toBe("Solved in 4 moves, par 4.");
});

test("the same news twice counts twice", () => {
  const player = new Player().open(">.#").click(2);
  const said = player.click(2).events.filter(({ text }) => text === "Nothing can be laid there.");
  expect(said).toHaveLength(2);
});

test("a leak is still heard when a key comes in the same moment", () => {
  const player = new Player().open("fuse: 0\npace: 0.1\n>.");
  player.host.pass(200);
  expect(player.press("left").heard).toMatch(/^Leak/);
});

test("notices that come together each have their turn, and then go", () => {
  const player = new Player();
  player.app.notify("One.");
  player.app.notify("Two.");
  expect(player.heard).toBe("One. Two.");
  expect([0, 7000, 7000].map((time) => player.wait(time).app.notice)).toEqual(["One.", "Two.", undefined]);
});
