import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const figure = ([, value]) => Number(value.replaceAll(",", ""));

test("a result's rows add up to its score, with what was carried from earlier levels", () => {
  const player = new Player().start("mode=rush&seed=abc").layWell(500).letRun();
  const first = figure(player.menu.total);
  const { rows, total, highlights } = player.pick("Next level").layWell(500).letRun().menu;
  expect(rows[0]).toEqual(["Carried", first.toLocaleString("en")]);
  expect(rows.reduce((sum, row) => sum + figure(row), 0)).toBe(figure(total));
  expect(highlights.count).toMatchObject({ from: first, to: figure(total) });
});

const ended = (target) =>
  new Player().open(`mode: campaign\ntarget: ${target}\nstars: 9000 12000\n>───..\n......`).letRun().menu;

test("a win gives each star's threshold and what the next one takes, and never speaks of a leak", () => {
  const { stars, text, total, highlights } = ended(2);
  expect([stars, highlights.thresholds, highlights.reach]).toEqual([1, ["clear", "9,000", "12,000"], undefined]);
  expect(text[0]).toBe(`${(9000 - figure(total)).toLocaleString("en")} more for the second star.`);
  expect(text.join()).not.toMatch(/leak/i);
  expect(highlights.picture.squares.filter(({ wet }) => wet)).toHaveLength(4);
});

test("a loss says why, and how near it came", () => {
  const { text, highlights } = ended(4);
  expect(text[0]).toBe("Leak: the water ran onto bare board, 1 pipe short.");
  expect(highlights.reach).toEqual({ fraction: 0.75, text: "3 of 4 pipes" });
});
