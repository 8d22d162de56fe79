import { expect, test } from "vitest";
import { Random } from "../../pipes/random.ts";
import { Player } from "../app.testing.ts";
import { Clock } from "./clock.ts";

/** The moments, in milliseconds, at which a good player clicked and where. */
const CLICKS = new Player()
  .start("mode=rush&seed=frames")
  .layWell()
  .replay.rounds[0].commands.map(({ command }, index) => [301.7 + 733.3 * index, command.square]);

/** Plays the same clicks at the same moments, with frames that come after each gap in turn. */
function played(gap) {
  const player = new Player().start("mode=rush&seed=frames");
  const { host, app } = player;
  const clicks = [...CLICKS];
  for (let frame = 0; !player.menu; ) {
    frame += gap();
    for (; clicks[0]?.[0] <= frame; clicks.shift()) {
      host.pass(clicks[0][0] - host.time);
      player.click(clicks[0][1]);
    }
    host.pass(frame - host.time);
    app.update();
  }
  return player.replay;
}

test("the same input gives the same game at 30, 60 and 144 Hz, and with stalls of up to a quarter of a second", () => {
  const steady = played(() => 1000 / 60);
  expect(steady.result.outcome).toBe("won");
  expect(played(() => 1000 / 30)).toEqual(steady);
  expect(played(() => 1000 / 144)).toEqual(steady);
  const random = new Random(1);
  expect(played(() => random.pick([1, 7.3, 16.7, 120, 249]))).toEqual(steady);
});

test("a longer stall costs a quarter of a second", () => {
  const player = new Player().practised().start("mode=rush&seed=a").wait(60_000, 60_000);
  expect(player.game.tick).toBe(30);
});

test("a puzzle's clock keeps time though it asks for only a frame a second", () => {
  const player = new Player().start("mode=tap&seed=a");
  for (let frames = 0; frames < 10; frames++) player.wait(player.app.idleFor, 1000);
  expect(player.stat("Time")).toBe("0:10");
});

test("a clock that runs backwards spends nothing", () => {
  const clock = new Clock();
  const spent = [];
  const running = { speed: 100, idleFor: 0, advance: (ticks) => spent.push(ticks) };
  for (const now of [1000, 900, 1000]) clock.run(running, now);
  expect(spent).toEqual([12]);
});

test("nothing asks for frames while nothing moves", () => {
  const never = Number.POSITIVE_INFINITY;
  const player = new Player({ face: "terminal" });
  expect(player.app.idleFor).toBe(never);
  expect(player.start("mode=rush&seed=a").app.idleFor).toBe(never);
  expect(player.practised().app.idleFor).toBe(0);
  expect(player.press("pause").app.idleFor).toBe(never);
  expect(player.press("pause", "explain", "yes").app.idleFor).toBe(never);
  expect(player.press("explain").letRun().app.idleFor).toBe(never);
});

test("the bot plays behind the browser's title, unless motion is reduced", () => {
  for (const still of [false, true]) {
    const player = new Player({ prefersStill: () => still });
    expect(player.app.backdrop.game.tick).toBe(0);
    const { tick: before, phase } = player.wait(1).app.backdrop.game;
    expect(phase).toBe("flowing");
    expect(player.wait(1000).app.backdrop.game.tick > before).toBe(!still);
    expect(player.pick("Settings").app.backdrop).toBeUndefined();
  }
});
