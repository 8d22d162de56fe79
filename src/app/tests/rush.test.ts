import { describe, expect, test } from "vitest";
import { Bot } from "../../laying/bot/bot.ts";
import { Player } from "../app.testing.ts";

/** Clears the level in hand at once, by the bot's moves, and waits for the result. */
function clear(player) {
  const { session } = player.app;
  const bot = new Bot(10, { effort: 0.3 });
  while (!session.match.over && player.app.scene.outlook.length < player.game.level.target + 1) {
    const { command, wait } = bot.next(player.game);
    if (command) session.match.apply(command);
    session.advance(wait);
  }
  return player.letRun();
}

const tables = ({ app }) => app.profile.bests().map(({ title }) => title);

describe("Expert", () => {
  const expert = () => new Player().start("mode=rush&seed=abc&queues=2");
  const taken = ({ replay }) => replay.rounds[0].commands.map(({ command }) => command.queue ?? 0);

  test("a click, a tap or Space lays from the chosen queue, and a right click, a hold or Z from the other", () => {
    const player = expert().click(0).click(1, "other").click(2, "lock").click(3, "focus").press("use", "turnBack");
    expect(taken(player)).toEqual([0, 1, 1, 0, 1]);
    expect(taken(player.press("swapQueue").click(4).click(5, "other")).slice(5)).toEqual([1, 0]);
    expect(player.app.scene.chosen).toBe(1);
  });

  test("it says how until the other queue has been used, and reads out both front pieces", () => {
    const player = expert();
    expect(player.app.status.prompt).toContain("Z or a right click lays from the other queue. Alternating pays.");
    expect(player.click(0, "other").heard).toMatch(/Next: [\w ]+\. Other queue: [\w ]+\.$/);
    expect(player.app.status.prompt).toBe(player.game.level.note);
  });

  test("with one queue the other controls do nothing", () => {
    const player = new Player().start("mode=rush&seed=abc").click(0, "other").press("turnBack", "swapQueue");
    expect([player.game.laid, player.app.scene.chosen]).toEqual([0, 0]);
  });

  test("it is chosen under Rush, keeps its own record, and comes back from a save", () => {
    const player = new Player().pick("Rush", "Expert").click(0, "other");
    player.press("back");
    expect(player.another().pick("Continue", "Resume").game.queues).toEqual(
      player.pick("Continue", "Resume").game.queues,
    );
    player.loseNarrowly().start("mode=rush&seed=abc").loseNarrowly();
    expect(tables(player).sort()).toEqual(["Rush", "Rush, Expert"]);
  });
});

describe("a run", () => {
  test("may start from a level that was climbed to, with a record of its own", () => {
    const player = clear(new Player().start("mode=rush&seed=abc"));
    clear(player.start("mode=rush&seed=abc&level=4"));
    expect(player.app.profile.reached).toBe(2);
    player.pick("Main menu", "Rush", "Start at", "Start at", "Play");
    expect([player.stat("Level"), tables(player.loseNarrowly())]).toEqual(["2", ["Rush, from level 2"]]);
  });

  test("has a bonus round after its fourth level, which cannot be lost", () => {
    const player = clear(new Player().start("mode=rush&seed=abc&level=4")).pick("Bonus round");
    expect([player.stat("Level"), player.letRun().menu.title]).toEqual(["Bonus", "Bonus round over"]);
    expect(player.pick("Next level").stat("Level")).toBe("5");
  });

  test("shows the multiplier as it stands, and what an early release will bring", () => {
    const player = new Player().open("scoring: planning\nstraight-weight: 0\nelbow-weight: 0\ntarget: 4\n>....\n.....");
    expect([1, 2, 3, 9].map((square) => player.click(square).stat("Tidy"))).toEqual(["×3.0", "×3.0", "×3.0", "×2.0"]);
    expect(player.press("enter").app.status.prompt).toBe("+500 for the early release, if you clear the level.");
    expect(player.app.status.buttons.at(-1).label).toBe("6× faster");
  });
});

describe("a bonus round", () => {
  test("is offered alone, shows where a piece would land, and keeps a record", () => {
    const player = new Player().pick("Rush", "Bonus");
    expect(player.click(0, "hover").app.scene.cursor.square).toBe(48);
    expect(player.click(0).app.scene.cursor.square).toBe(40);
    expect([player.letRun().labels[0], player.app.profile.reached]).toEqual(["Play again", 1]);
    expect(tables(player.start("mode=bonus&seed=abc").loseNarrowly())).toEqual(["Bonus round"]);
  });

  test("has its own Help, in a run as well as alone", () => {
    const inRun = clear(new Player().start("mode=rush&seed=abc&level=4")).pick("Bonus round");
    for (const { menu } of [inRun.press("help"), new Player().pick("Rush", "Bonus").press("help")])
      expect([menu.title, menu.text[0]]).toEqual([
        "How to play a bonus round",
        expect.stringMatching(/^Choose a column/),
      ]);
  });

  test("follows a chapter of the Campaign, and leads back to it", () => {
    const player = clear(new Player().start("mode=campaign&level=6&seed=abc")).pick("Bonus round");
    expect(player.letRun().pick("Next level").app.status.title).toBe("7. Loose Change");
  });
});
