import { expect, test } from "vitest";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { verifyReplay } from "../../game/match.ts";
import { Player } from "../app.testing.ts";

/** The water has one way to go, and every piece is a cross, so only where each is laid matters. */
const CORRIDOR =
  "target: 6\nfuse: 2\npace: 1\nstraight-weight: 0\nelbow-weight: 0\ndrought: 100000\n>.......\n........";

/** Lays one piece a second, and throws the third away. */
function lostByASlip() {
  const player = new Player().practised().open(CORRIDOR);
  for (const square of [1, 2, 15, 14, 13]) player.click(square).wait(1000);
  return player.letRun();
}

test("a loss leads to its figures, and to the moment at which the coach's move holds the water", () => {
  const player = lostByASlip().pick("Review").wait(200);
  expect(player.menu.rows).toEqual([
    ["Pieces a minute", "60"],
    ["Never filled", "60%"],
    ["Link-ups", "0"],
  ]);
  expect(Math.max(...player.menu.panel.plot.bars.map(({ height }) => height))).toBe(1);
  const [moment] = player.menu.items;
  expect([moment.label, moment.detail]).toEqual([
    "0:04 The piece that led to a leak",
    "You laid at row 2, column 6. The coach lays the cross at row 1, column 4. Played on at your pace, that holds the water, and yours leaks.",
  ]);
  const { scene } = player.pick(moment.label).app;
  expect([scene.coach.square, scene.cursor.square, scene.game.laid]).toEqual([3, 13, 4]);
});

test("releasing the water too soon is a moment", () => {
  const player = new Player().practised().open(CORRIDOR.replace("fuse: 2", "fuse: 20"));
  expect(player.click(1).wait(3000).letRun().pick("Review").wait(200).labels[0]).toBe("0:03 Released too soon");
});

test("a game with no better move names no moment", () => {
  const player = new Player().practised().open(CORRIDOR);
  for (const square of [1, 2, 3, 4, 5, 6, 7]) player.click(square).wait(500);
  expect(player.letRun().pick("Review").wait(200).labels).toEqual(["Back"]);
});

test("playing on from a moment is practice: it waits for a move, can be won, and begins there again", () => {
  const player = lostByASlip().pick("Review").wait(200);
  player.pick(player.labels[0]).press("yes").wait(5000);
  expect([player.game.tick, player.app.status.title]).toEqual([480, "Practice: Rush"]);
  for (const square of [3, 4, 5, 6]) player.click(square);
  expect([player.letRun().replay.result.outcome, player.replay.assisted]).toEqual(["won", true]);
  expect(verifyReplay(readReplay(writeReplay(player.replay))).matches).toBe(true);
  expect([player.pick("Try again").game.laid, player.app.status.title]).toEqual([4, "Practice: Rush"]);
});

test.each(["mode=rush&seed=a", "mode=campaign&level=2", "mode=duel&rival=1&seed=a"])(
  "after a leak in %s the last ten seconds can be tried again, for no record",
  (link) => {
    const player = new Player().practised().start(link);
    for (let seconds = 0; !player.menu && seconds < 300; seconds++) player.wait(1000, 250);
    const { ticks } = player.replay.result;
    const bests = player.app.profile.bests();
    player.pick("Try the last ten seconds again");
    expect(ticks - player.game.tick).toBeGreaterThanOrEqual(1200);
    expect([player.app.scene.game.stop, player.replay.assisted]).toEqual([undefined, true]);
    player.click(player.app.scene.outlook.stop.square);
    for (let seconds = 0; !player.menu && seconds < 300; seconds++) player.wait(1000, 250);
    expect([player.menu.kind, player.app.profile.bests()]).toEqual(["result", bests]);
  },
);

test("a puzzle's replay can be played on from too", () => {
  const player = new Player().start("mode=tap&size=4&seed=a").solve().pick("Watch").press("stepOn", "yes");
  expect([player.game.moves, player.solve().replay.assisted]).toEqual([1, true]);
});
