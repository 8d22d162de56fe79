import { expect, test } from "vitest";
import { KEYS } from "./emulator.testing.ts";
import { Seat } from "./face.testing.ts";

const SIZES = [
  [44, 20],
  [80, 24],
  [132, 40],
];

/** Between the sides of the board's frame, which it has even where there is no room for a top. */
function sizeOf({ lines }) {
  const rows = lines.map((line) => line.replace(/[╟╢]/g, "║")).filter((line) => line.includes("║"));
  return [rows[0].lastIndexOf("║") - rows[0].indexOf("║"), rows.length];
}

test.each(SIZES)(
  "at %ix%i a board keeps its size when the game ends, and the result can be read",
  async (width, height) => {
    for (const [link, end, words] of [
      ["#mode=rush&seed=abc", (player) => player.letRun(), /Game over.*Score.*Play again/s],
      ["#mode=net&seed=abc&size=9x5", (player) => player.solve(), /Solved.*Time.*New easy/s],
    ]) {
      const seat = await new Seat({ width, height, colours: "none" }).open(link);
      const before = sizeOf(seat);
      end(seat.player);
      await seat.wait(4000);
      expect(sizeOf(seat)).toEqual(before);
      expect(seat.text).toMatch(words);
    }
  },
);

test("where the choices run along the foot, every one of them comes into view", async () => {
  const seat = await new Seat({ width: 44, height: 20 }).open("#mode=rush&seed=abc");
  seat.player.letRun();
  await seat.wait(1000);
  for (const label of seat.player.labels) {
    expect(seat.lines.at(-1)).toContain(`› ${label}`);
    await seat.type(KEYS.right);
  }
});

test("the footer names the keys that do something now", async () => {
  const footer = ({ lines }) => lines.findLast((line) => line.includes("Help"));
  expect(footer(await new Seat().open("#mode=rush&seed=abc"))).toMatch(/Space Lay {2}Enter Release/);
  const seat = await new Seat().open("#mode=net&seed=abc");
  expect(footer(seat)).toMatch(/Space Turn/);
  expect(footer(seat)).not.toContain("Undo");
  expect(footer(await seat.type(KEYS.left, " "))).toContain("Undo");
});

test.each([
  ["full", /Score +\d\d?\s/, "☆ clear"],
  ["reduced", /Score +\d{3}/, "★ clear"],
])("with %s motion a result opens at %s, and ends at the score", async (motion, opening, star) => {
  const seat = await new Seat({ width: 132 }).open(
    "mode: campaign\ntarget: 2\nfuse: 1\npace: 1\nstars: 900 2000\n>───..\n......",
  );
  seat.app.profile.change({ motion });
  while (!seat.app.menu) await seat.wait(50).then(() => seat.show());
  expect(seat.text).toContain(star);
  expect(seat.text).toMatch(opening);
  expect((await seat.wait(1200)).text).toMatch(new RegExp(`★ clear.*Score +${seat.app.menu.total[1]}`, "s"));
});
