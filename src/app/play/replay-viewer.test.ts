import { expect, test } from "vitest";
import { edited, fixture } from "../../formats/saves/document.testing.ts";
import { readReplay } from "../../formats/saves/replay.ts";
import { Playback } from "../../game/playback.ts";
import { Random } from "../../pipes/random.ts";
import { Player } from "../app.testing.ts";

const watching = (mode) => new Player({ face: "terminal" }).open(fixture(`${mode}.json`));
const place = ({ app }) => app.status.meter.text;

test("a replay plays to its recorded end, through every level, and stops there", () => {
  const player = watching("rush").wait(60_000);
  expect([player.stat("Level"), player.stat("Score"), place(player)]).toEqual(["3", "2,322", "0:52 / 0:52"]);
  expect(player.app.idleFor).toBe(Number.POSITIVE_INFINITY);
  expect(place(player.press("use").wait(1000))).toBe("0:01 / 0:52");
});

test.each([{ score: 11 }, { ticks: 900 }, { outcome: "lost" }])(
  "one that falsely claims %j is shown up at its end",
  (claim) => {
    const forged = edited("tap.json", ({ result }) => Object.assign(result, claim));
    expect(watching("tap").wait(9000).heard).toBe("The replay is over. Tap 8x6, hard: 0:07, 12 moves.");
    expect(new Player().open(forged).wait(9000).app.status.prompt).toMatch(/does not play out as it claims/);
  },
);

test("it pauses, changes speed, skips and seeks", () => {
  const player = watching("rush");
  expect(place(player.wait(2000).press("pause").wait(5000))).toBe("0:02 / 0:52");
  expect(place(player.press("pause", "up", "up").wait(2000))).toBe("0:10 / 0:52");
  expect(player.heard).toBe("Speed ×4.");
  expect(place(player.press("right", "right", "left"))).toBe("0:15 / 0:52");
  player.app.seek(0.5);
  expect(place(player)).toBe("0:26 / 0:52");
});

test("it steps a command at a time, both ways, and takes no moves", () => {
  const player = watching("tap");
  const boards = [1, 2, 3, 4, 5].map(() => player.press("stepOn").click(0).app.scene.board.tiles);
  expect(boards[1]).not.toEqual(boards[0]);
  expect([1, 2, 3, 4].map(() => player.press("stepBack").app.scene.board.tiles)).toEqual(boards.slice(0, 4).reverse());
});

test("a seek from anywhere lands on the game that plain watching reaches", () => {
  const player = new Player().start("mode=net&seed=a&size=9x9");
  const random = new Random(5);
  for (let moves = 0; moves < 600; moves++) player.click(random.below(81)).wait(random.below(3) * 20);
  for (const replay of [player.replay, readReplay(fixture("rush.json"))]) {
    const seeker = new Playback(replay);
    for (let seeks = 0; seeks < 30; seeks++) {
      const position = random.below(seeker.length);
      const watcher = new Playback(replay);
      watcher.advance(position);
      seeker.seek(position);
      expect([seeker.match.game, seeker.match.result()]).toEqual([watcher.match.game, watcher.match.result()]);
    }
  }
});

test("closing it returns to where the player was, and books nothing", () => {
  const player = new Player().start("mode=tap&seed=a&size=4x4").click(0).open(fixture("rush.json")).wait(60_000);
  expect(player.press("back").menu.title).toBe("Paused");
  expect(player.pick("Resume").solve().pick("Watch").wait(500).press("back").menu.kind).toBe("result");
  expect(player.app.profile.bests().map(({ title }) => title)).toEqual(["Tap 4x4, easy"]);
});

test("the replay of an untimed game shows its pieces being laid one by one", () => {
  const player = new Player().pick("Settings", "Untimed").start("mode=rush&seed=abc").layWell().letRun().pick("Watch");
  expect([0, 500, 400, 400].map((pause) => player.wait(pause).app.scene.game.laid)).toEqual([0, 1, 2, 3]);
});

test.each(["rush", "tap", "net"])("a replay of %s offers both speeds as it plays, and neither when paused", (mode) => {
  const player = watching(mode);
  const speeds = () =>
    player.app.status.buttons.map(({ label }) => label).filter((label) => /Slower|Faster/.test(label));
  expect(speeds()).toEqual(["Slower", "Faster"]);
  player.press("pause");
  expect(speeds()).toEqual([]);
});
