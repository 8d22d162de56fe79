import { expect, test } from "vitest";
import { Seat } from "../face.testing.ts";
import { itemLines } from "./items.ts";

/** What selecting the whole window would copy: a row that the terminal wrapped is joined to the one before. */
function selected({ terminal }) {
  const rows = Array.from({ length: terminal.rows }, (_, y) => terminal.buffer.active.getLine(y));
  return rows.map((row) => (row.isWrapped ? "" : "\n") + row.translateToString()).join("");
}

test.each([44, 61, 80])("in %i columns, a share code longer than a row is selected in one piece", async (width) => {
  const seat = await new Seat({ width }).open("#mode=net&seed=abc&size=14x14");
  await seat.wait(3000);
  seat.player.press("pause").pick("Share", "This board");
  const { copyable } = seat.player.menu;
  expect(copyable.length).toBeGreaterThan(width);
  expect(selected(await seat.show())).toContain(copyable);
  expect(selected(await seat.type("\x1b[B"))).toContain(copyable);
});

test("a detail that its row cuts is given in full while its item is chosen, and the list keeps its place", () => {
  const items = ["one ".repeat(12), "two ".repeat(30), "three"].map((detail) => ({ label: "A moment", detail }));
  const shown = [0, 1, 2].map((focus) =>
    itemLines(items, 0, focus, 44, {}).map((line) => line.map(([text]) => text).join("")),
  );
  expect(shown.map((lines) => lines.slice(3).join(" ").match(/\w+/g)?.length)).toEqual([12, 30, undefined]);
  expect(shown.map(({ length }) => length)).toEqual([7, 7, 7]);
});
