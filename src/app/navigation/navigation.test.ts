import { describe, expect, test } from "vitest";
import { rushLevel } from "../../laying/rush.ts";
import { Player } from "../app.testing.ts";

const rush = (own) => new Player(own).practised().start("mode=rush&seed=abc");
const tap = (own) => new Player(own).start("mode=tap&seed=abc&size=5x4&difficulty=medium");

describe("pausing", () => {
  test.each([
    ["P", (player) => player.press("pause")],
    ["help", (player) => player.press("help")],
    ["looking away", (player) => player.app.suspend()],
  ])("%s hides the board, stops time and takes no moves", (_, pause) => {
    for (const player of [rush(), tap()]) {
      pause(player.wait(1000));
      expect(player.wait(60_000).click(0).app.scene).toBeUndefined();
      expect(player.press("back").wait(1000).replay.rounds[0]).toMatchObject({ ticks: 240, commands: [] });
    }
  });

  test("looking away twice needs only one Resume", () => {
    const player = rush();
    player.app.suspend();
    player.app.suspend();
    expect(player.pick("Resume").menu).toBeUndefined();
  });
});

describe("R and Q", () => {
  test("ask nothing before the first move", () => {
    const player = rush({ face: "terminal" }).wait(1000).press("restart");
    expect([player.menu, player.game.tick]).toEqual([undefined, 0]);
    expect(player.press("quit").host.quits).toBe(1);
  });

  test.each(["restart", "quit"])("%s asks after it, and keys struck by accident say no", (action) => {
    for (const slip of ["use", "enter", "back", "no"]) {
      const player = rush({ face: "terminal" }).click(0).press(action, action);
      expect(player.menu.title.toLowerCase()).toBe(`${action}?`);
      player.press(slip);
      expect([player.menu, player.host.quits, player.game.pieces[0].kind]).toEqual([undefined, 0, "pipe"]);
    }
  });

  test("a restart begins the same run again, and drops the old one", () => {
    const player = rush().click(0).wait(1000).press("restart", "yes");
    expect(player.game).toEqual(rush().game);
    expect(player.app.profile.unfinished()).toEqual([]);
  });

  test("a puzzle restarts with its clock running on", () => {
    const player = tap().click(0).wait(3000).press("restart", "yes");
    expect([player.game.board, player.stat("Moves"), player.stat("Time")]).toEqual([tap().game.board, "0", "0:03"]);
  });

  test("quitting saves first", () => {
    const player = rush({ face: "terminal" }).click(0).press("quit", "yes");
    expect(player.host.quits).toBe(1);
    expect(player.another().pick("Continue").game).toEqual(player.game);
  });

  test("in a browser, quitting leads to the menu", () => {
    expect(rush().click(0).press("quit", "yes").labels[0]).toBe("Continue");
  });
});

describe("results", () => {
  test("a leak stays in view for a moment, deaf to leftover keys, and the board stays under its result", () => {
    const player = rush().press("enter", "enter").wait(300).press("enter", "use");
    expect([player.menu, player.app.status.prompt]).toEqual([undefined, expect.stringMatching(/^Leak/)]);
    expect(player.wait(1500).menu).toMatchObject({
      title: "Game over",
      text: ["Leak: the water ran onto bare board, 6 pipes short."],
      rows: [],
      total: ["Score", "0"],
    });
    expect(player.labels).toEqual([
      "Play again",
      "Rush setup",
      "Try the last ten seconds again",
      "Review",
      "Watch",
      "Save",
      "Share",
      "Main menu",
    ]);
    expect(player.app.scene.game.stop.end).toBe("empty");
  });

  test("one key starts a new run, even before the result shows, and nothing carries over", () => {
    const player = rush().press("hint", "enter", "enter").wait(300).press("restart").wait(3000);
    expect(player.menu).toBeUndefined();
    expect(player.replay).toMatchObject({ assisted: false, level: 1, result: { score: 0 } });
    expect(player.app.scene.coach).toBeUndefined();
  });

  test("a cleared Rush level leads on, with its score", () => {
    const player = rush().layWell().letRun();
    const [, score] = player.menu.total;
    expect(player.menu.title).toBe("Level 1 cleared");
    player.press("enter");
    expect([player.stat("Level"), player.stat("Score"), player.game.level]).toEqual(["2", score, rushLevel("abc", 2)]);
  });

  test("the Campaign opens a few levels at a time, with stars and instant retry", () => {
    const player = new Player().pick("Campaign");
    expect(player.pick("4").item("4")).toMatchObject({ disabled: true, detail: "Locked" });
    expect(player.pick("1").letRun().menu.stars).toBeUndefined();
    expect(player.labels).not.toContain("Next level");
    const { stars } = player.press("restart").layWell(500).letRun().menu;
    expect(stars).toBeGreaterThan(0);
    const later = player.another().pick("Campaign");
    expect(["1", "4", "5"].map((level) => later.item(level))).toMatchObject([
      { stars },
      { disabled: false },
      { disabled: true },
    ]);
    expect(player.pick("Next level").stat("Level")).toBe("2");
  });

  test("a solved puzzle sets moves beside par, and 1, 2 and 3 deal another of its size", () => {
    const player = tap().wait(5000).solve();
    expect(player.menu.rows).toEqual([
      ["Moves", player.stat("Par")],
      ["Par", player.stat("Par")],
    ]);
    expect(player.menu.total).toEqual(["Time", "0:05"]);
    expect(player.labels[0]).toBe("New medium");
    expect(player.press("easy").app.status.title).toBe("Tap 5x4, easy");
  });

  test("a result that comes due under another menu shows when that closes", () => {
    const player = rush().press("enter", "enter").wait(300).open("nonsense").wait(5000);
    expect(player.menu.title).toBe("That will not open");
    expect(player.press("back").menu.title).toBe("Game over");
  });
});
