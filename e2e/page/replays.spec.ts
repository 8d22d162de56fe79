import { writeReplay } from "../../src/formats/saves/replay.ts";
import { Match } from "../../src/game/match.ts";
import { startOf } from "../../src/game/replay.ts";
import { points } from "../../src/messages/figures.ts";
import { squareAt } from "../../src/pipes/grid.ts";
import { ticksOf } from "../../src/pipes/ticks.ts";
import { spillway } from "./command.ts";
import { expect, test } from "./fixture.ts";
import { drop } from "./hands.ts";
import { finishOff, netPlan, PLANS, playByMouse, win } from "./plans.ts";

/** A plan played in Node, with a pause before each move. */
function recorded({ board, moves }, seconds: number) {
  const match = new Match({ title: "From Node", level: 1 }, startOf(board, "abc"));
  for (const { place, back } of moves) {
    match.advance(ticksOf(seconds));
    match.apply({ type: board.tiles ? (back ? "back" : "turn") : "lay", square: squareAt(board.grid, ...place) });
  }
  for (const type of ["release", "fast"]) match.apply({ type });
  while (match.result(0).outcome === "unfinished") match.advance(1);
  return match.replay();
}

for (const [mode, planFor] of Object.entries(PLANS)) {
  const scoreOf = (player) => player.stat(mode === "tap" || mode === "net" ? "Moves" : "Score");

  test(`${mode}: a game recorded in Chromium verifies in Node`, async ({ player }) => {
    const plan = planFor();
    await player.open(plan.link);
    for (const move of plan.moves.slice(0, 4)) {
      await player.wait(137);
      await playByMouse(player, [move]);
    }
    await finishOff(player, plan, 4);
    const { outcome, score } = JSON.parse(spillway(["replay", "--verify", "--json"], await player.download("Save")));
    expect(outcome).toBe("won");
    await expect(scoreOf(player)).toHaveText(points(score));
  });

  test(`${mode}: a game recorded in Node plays to the same result in Chromium`, async ({ player }) => {
    const replay = recorded(planFor(), 0.7);
    expect(replay.result.outcome).toBe("won");
    await player.open();
    // With no result to copy, the page has to work it out.
    await drop(player, writeReplay({ ...replay, result: { ...replay.result, score: 0 } }));
    await player.choose("Faster", "Faster", "Faster");
    await player.waitFor(player.button("Watch again"));
    await expect(scoreOf(player)).toHaveText(points(replay.result.score));
  });
}

test("the viewer pauses, steps, changes speed and seeks", async ({ player, page }) => {
  const plan = netPlan();
  const moves = player.stat("Moves");
  await player.open();
  await drop(player, writeReplay(recorded(plan, 1)));
  await expect(moves).toHaveText("0");
  await player.wait(1500);
  await player.choose("Pause");
  await player.wait(2000);
  await expect(moves).toHaveText("1");
  await player.choose("Step", "Step");
  await expect(moves).toHaveText("3");
  await player.press(",");
  await expect(moves).toHaveText("2");

  await player.press("r", "ArrowUp", "Space");
  await expect(player.screen).toContainText("Replay ×2");
  await player.wait(2250);
  await expect(moves).toHaveText("4");
  await player.press("ArrowRight");
  await expect(moves).toHaveText("9");

  const slider = page.getByRole("slider");
  const { width, height } = await slider.boundingBox();
  await slider.click({ position: { x: width - 1, y: height / 2 } });
  await expect(moves).toHaveText(String(plan.score));
  await player.press("Home");
  await expect(moves).toHaveText("0");
  await player.choose("Close");
  await expect(player.button("Rush")).toBeVisible();
});

test("a game can be watched from its result, and later from the recent games", async ({ player }) => {
  const plan = netPlan();
  await win(player, plan);
  await player.choose("Watch");
  await player.waitFor(player.button("Watch again"));
  await player.press("Escape");
  await expect(player.title).toHaveText("Solved in par");
  await player.open();
  await player.choose("Games", "Recent", "Net 4x4, easy", "Watch");
  await player.waitFor(player.button("Watch again"));
  await expect(player.stat("Moves")).toHaveText(String(plan.score));
});

test("a replay that is cut short or absurd is refused, with the reason", async ({ player }) => {
  const replay = recorded(netPlan(), 1);
  const endless = { ...replay, rounds: [{ ...replay.rounds[0], ticks: 1e9 }] };
  await player.open();
  await drop(player, writeReplay(replay).slice(0, -30));
  await expect(player.screen).toContainText("cut short");
  await drop(player, writeReplay(endless));
  await expect(player.screen).toContainText("too many ticks");
});
