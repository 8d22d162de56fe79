import { expect, test } from "vitest";
import { Player } from "../app.testing.ts";
import { gameEventsIn, Streaks } from "../services/outbox.ts";
import { cheerFor, HOTTEST } from "./cheers.ts";

const paying = (type, line, points, rest = {}) => ({ type, square: 7, awards: [{ line, count: 1, points }], ...rest });
const link = paying("linked", "links", 300, { ahead: [8, 9] });
const cross = paying("crossed", "crosses", 500);

function heard(...events) {
  const streaks = new Streaks();
  return events.map((event) => cheerFor(streaks.count(event)));
}

test("points rise from where they were earned, named if they are more than a pipe's", () => {
  expect(heard(paying("filled", "pipes", 50), link, paying("filled", "bonus", 1000))).toEqual([
    { square: 7, text: "+50", heat: 0, plain: true },
    { square: 7, text: "Link-up ×2 +300", heat: 1 },
    { square: 7, text: "Bonus +1,000", heat: 2 },
  ]);
});

test("link-ups and crosses build a streak, which a replaced pipe ends", () => {
  const cheers = heard(link, link, cross, paying("laid", "replaced", -50, { replaced: true }), link);
  expect(cheers.map(({ heat }) => heat)).toEqual([1, 2, 4, 0, 1]);
  expect(cheers.map(({ streak }) => streak)).toEqual([undefined, "Streak of 2", "Streak of 3", undefined, undefined]);
  expect(heard(...Array(20).fill(cross)).at(-1).heat).toBe(HOTTEST);
});

test("alternating is cheered at every fourth pipe in a row", () => {
  const [swap, plain] = [paying("filled", "alternated", 50), paying("filled", "pipes", 50)];
  expect(heard(swap, plain, swap, swap, swap, swap).map(({ heat }) => heat)).toEqual([0, 0, 0, 0, 0, 1]);
});

test("at the end only the drain's own points rise from it", () => {
  const awards = [
    { line: "drain", points: 1000 },
    { line: "tidy", points: 400 },
  ];
  const [drained, leaked] = heard(
    { type: "drained", stop: { square: 3 }, awards },
    { type: "leaked", stop: { square: 3 }, awards: awards.slice(1) },
  );
  expect([drained, leaked]).toEqual([{ square: 3, text: "Drain +1,000", heat: 3, aside: true }, undefined]);
});

test("a replay that is started again does not carry its streak over", () => {
  const player = new Player().open("mode: campaign\ntarget: 3\nfuse: 0\npace: 1\n..┌┐...\n>─┼┘...\n..└────");
  const { app, host } = player.wait(15_000).pick("Watch");
  const watched = () => {
    app.act("restart");
    const counts = [];
    for (let tenths = 0; tenths < 75; tenths++) {
      host.pass(100);
      app.update();
      counts.push(...gameEventsIn(app.takeEvents()).flatMap(({ inARow }) => inARow ?? []));
    }
    return counts;
  };
  expect([watched(), watched()]).toEqual([[1], [1]]);
});
