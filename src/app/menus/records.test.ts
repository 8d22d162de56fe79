import { describe, expect, test } from "vitest";
import { FEAT_IDS, FEATS } from "../../catalog/feats.ts";
import { readBoard } from "../../formats/boards/boards.ts";
import { startLaying } from "../../laying/game.ts";
import { FEAT_WORDS } from "../../messages/feats.ts";
import { Player } from "../app.testing.ts";

/** A board that has been solved before sets no record, so each game has its own. */
let boards = 0;
const newTap = () => `mode=tap&size=4x4&seed=${boards++}`;

/** Solves one small Tap in each of these numbers of seconds. */
function solving(times, player = new Player()) {
  for (const seconds of times)
    player
      .start(newTap())
      .wait(seconds * 1000, 1000)
      .solve();
  return player;
}

describe("a table", () => {
  const TIMES = [9, 14, 3, 12, 7, 13, 5, 11, 4, 10, 6, 8, 15];
  const player = solving(TIMES);
  const table = (own) => player.another(own).pick("Records", "Tap 4x4, easy");

  test("has the ten best, each with its date and its replay", () => {
    const { rows } = table().menu.panel;
    expect(rows.map(({ figure }) => figure)).toEqual(
      [3, 4, 5, 6, 7, 8, 9, 10, 11, 12].map((s) => `0:${`0${s}`.slice(-2)}.0`),
    );
    expect([rows[0].note, table({ day: { date: "2026-03-15", zone: 0 } }).menu.panel.rows[0].note]).toEqual([
      "Today 12:00",
      "14 Mar 2026",
    ]);
    // The seventh best is the first that was played, and has long left Recent.
    expect(table().pick("7. 0:09.0", "Watch").app.status.prompt).toMatch(/0:09/);
  });

  test("has the averages of the last 5 and 12, and a plot of the times in order", () => {
    const { figures, plot } = table().menu.panel;
    expect(figures).toEqual([
      ["Average of 5", "0:08.6"],
      ["Average of 12", "0:09.0"],
    ]);
    expect(plot.bars).toEqual(TIMES.map((seconds) => ({ height: seconds / 15, best: seconds === 3 })));
  });

  test("is the same after an export and two imports", () => {
    const text = player.app.profile.export();
    expect(new Player().open(text).open(text).app.profile.tables()).toEqual(player.app.profile.tables());
  });
});

test("a result says where it stands, and assisted games have a table apart", () => {
  const player = solving([2, 4, 3]);
  expect(player.menu.text).toContain("Number 2 in your records.");
  player.start(newTap()).press("hint").solve().pick("Main menu", "Records");
  expect(player.labels).toEqual(["Feats", "Tap 4x4, easy, assisted", "Tap 4x4, easy", "Back"]);
  expect(player.pick("Tap 4x4, easy").menu.panel.figures[0]).toEqual(["Average of 5", "–"]);
});

test("the lists of games give the outcome and the date, and a game can be deleted", () => {
  const player = solving([2]).start("mode=net&seed=a").click(0).press("back").pick("Games", "Recent");
  expect(player.menu.items[0].detail).toMatch(/^Solved in 0:02, \d+ moves · Today 12:00$/);
  expect(player.pick("Tap 4x4, easy", "Delete", "Delete").menu.text).toEqual(["None yet."]);
  player.pick(
    "Back",
    "Unfinished",
    "Delete games",
    "Net 7x7, easy",
    "Delete 1 marked",
    "Keep",
    "Delete 1 marked",
    "Delete",
  );
  const { profile } = player.another().app;
  expect([profile.unfinished(), profile.recent(), profile.bests().length]).toEqual([[], [], 1]);
});

test("a hidden clock runs all the same, and shows at the end", () => {
  const player = new Player().pick("Settings", "Hide the clock").start(newTap()).wait(3000);
  expect(player.stat("Time")).toBeUndefined();
  expect(player.solve().stat("Time")).toBe("0:03");
});

test("stars work in any level that names them, and are not the Campaign's", () => {
  const player = new Player().open("target: 2\nstars: 1 99999\n>--").letRun();
  expect([player.menu.stars, player.app.profile.stars(1).stars]).toEqual([2, 0]);
  expect(new Player().open("target: 2\n>--").letRun().menu.stars).toBeUndefined();
});

describe("a feat", () => {
  const HARD = "mode=net&size=6&difficulty=hard&seed=a";
  const done = (player) =>
    player
      .another()
      .pick("Records", "Feats")
      .menu.panel.feats.filter(({ done }) => done);

  test("is named when it is first done, and kept", () => {
    const player = new Player().start(HARD).solve();
    expect(player.menu.text).toContain("Feat! Pure reason: solve a hard Net with no hint.");
    expect(player.start(HARD).solve().menu.text.join()).not.toMatch("Feat");
    expect(done(player)).toEqual([{ name: "Pure reason", task: expect.any(String), done: "Today 12:00" }]);
  });

  test("is not done with help, or on a board that someone drew", () => {
    expect(done(new Player().start(HARD).press("hint").solve())).toEqual([]);
    expect(done(new Player().open("target: 1\n.F7\n>+J\n...").letRun())).toEqual([]);
  });

  test("can be tried from the list", () => {
    for (const [name] of Object.values(FEAT_WORDS)) {
      const { app } = new Player().pick("Records", "Feats", name).wait(2000);
      expect([name, app.menu?.title ?? app.screen.kind]).toEqual([name, expect.stringMatching(/^(play|Daily)$/)]);
    }
    expect(new Player().pick("Records", "Feats", "Both hands").game.queues).toHaveLength(2);
    expect(new Player().pick("Records", "Feats", "Pure reason").wait(2000).solve().menu.text.join()).toMatch(
      "Pure reason",
    );
  });

  const start = { ...startLaying(readBoard(`>${".".repeat(49)}`), 0), cleared: true };
  const nothing = { request: { kind: "run", level: 1 }, game: start, level: 1, stars: [[0, 0]], dailies: 0, streak: 0 };
  const laying = (change) => ({ game: { ...start, ...change } });
  const line = (length) => Array.from({ length: length + 1 }, (_, square) => ({ square }));
  const firstOf = (count, value, otherwise) => start.pieces.map((_, square) => (square < count ? value : otherwise));
  const net = (tiles, grid = {}, mode = "net") => ({
    solved: true,
    moves: 9,
    board: { mode, grid, tiles: new Uint8Array(tiles).fill(1) },
  });
  const linked = (count) => laying({ filled: line(9), marks: firstOf(count, { linked: true }, {}) });
  /** For each feat, the least that it takes, and a win that has so much. */
  const LEAST = {
    link: [3, linked],
    longlink: [7, linked],
    tidy: [12, (used) => laying({ laid: 12, marks: firstOf(12, { queue: 0 }, {}), wet: firstOf(used, 10, 0) })],
    loop: [1, (crossed) => laying({ crossed })],
    crosses: [5, (crossed) => laying({ crossed })],
    fast: [15, (count) => laying({ tally: { fast: { count } } })],
    long: [40, (length) => laying({ filled: line(length) })],
    flood: [50, (count) => laying({ wet: firstOf(count, 10, 0) })],
    alternate: [12, (count) => laying({ tally: { alternated: { count } } })],
    bonus: [15, (length) => laying({ level: { drop: true }, filled: line(length) })],
    rush: [10, (level) => ({ level })],
    stars: [3, (stars) => ({ stars: [[0, stars]] })],
    chapter: [3, (stars) => ({ stars: [[3, stars]] })],
    tappar: [9, (par) => ({ par, request: { difficulty: "hard" }, game: net(49, {}, "tap") })],
    netpar: [9, (par) => ({ par, game: net(49) })],
    nethard: [1, (hard) => ({ request: { difficulty: hard ? "hard" : "medium" }, game: net(25) })],
    netwrap: [49, (tiles) => ({ game: net(tiles, { wrap: true }) })],
    nettiling: [1, (other) => ({ game: net(25, other ? { tiling: "hexagonal" } : {}) })],
    netbig: [400, (tiles) => ({ game: net(tiles) })],
    dailies: [3, (dailies) => ({ dailies })],
    streak: [7, (streak) => ({ streak })],
  };

  test.each(FEAT_IDS)("%s takes just what it says", (id) => {
    const [least, win] = LEAST[id];
    const does = (change) => FEATS[id]({ ...nothing, ...change });
    expect([does({}), does(win(least - 1)), does(win(least))]).toEqual([false, false, true]);
  });
});
