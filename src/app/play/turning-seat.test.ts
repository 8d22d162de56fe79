import { describe, expect, test } from "vitest";
import { Player } from "../app.testing.ts";

const net = (options = "") => new Player().start(`mode=net&seed=abc&size=5x5${options}`);
const wrongSquare = (player, solution = player.solution()) =>
  player.game.board.tiles.findIndex((mask, square) => mask !== solution[square]);

describe("turning", () => {
  test("keys and pointer turn both ways, and three taps cost one move", () => {
    const board = "mode: net\n└╴\n╵.";
    const lies = (act) => act(new Player().open(board).click(0, "focus")).game.board.tiles[0];
    expect(lies((player) => player.press("turnBack"))).toBe(9);
    expect(lies((player) => player.click(0, "other"))).toBe(9);
    expect(lies((player) => player.press("backTool").click(0))).toBe(9);
    expect(lies((player) => player.press("use"))).toBe(6);
    const player = new Player().open("mode: net\n┌╴\n╶.").click(0).click(0).click(0);
    expect(player.stat("Moves")).toBe("1");
  });

  test("a drag locks many, and one undo takes them all back", () => {
    const player = net().press("lockTool").click(0).click(1, "drag").click(2, "drag").click(1, "drag");
    expect(player.stat("Locked")).toBe("3");
    expect(player.press("lockTool", "use").heard).toBe("That tile is locked.");
    expect(player.press("undo").stat("Locked")).toBe("0");
    expect(player.press("redo").stat("Locked")).toBe("3");
  });

  test("the source tool moves the water once", () => {
    const player = net().press("sourceTool").click(3);
    expect([player.game.source, player.app.scene.tool, player.app.scene.water.distance[3]]).toEqual([3, "turn", 0]);
  });

  test("only on a wrapping board does the view shift and the cursor go round", () => {
    const moved = (player) => player.click(0, "focus").press("shiftRight", "shiftUp", "left").app.scene;
    expect(moved(net("&wrap=yes"))).toMatchObject({ shift: [1, -1], cursor: { square: 4 } });
    expect(moved(net())).toMatchObject({ shift: [0, 0], cursor: { square: 0 } });
  });
});

describe("help", () => {
  test.each(["tap&difficulty=hard", "net&difficulty=hard", "net&difficulty=medium&wrap=yes&walls=0.2"])(
    "hints alone finish %s in par, assisted",
    (kind) => {
      const player = new Player().start(`mode=${kind}&seed=abc`);
      for (let hints = 0; hints < 200 && !player.game.solved; hints++) {
        expect(player.press("hint").heard).toMatch(/^Hint at row \d+, column \d+\. \w.+\.$/);
        expect(player.app.scene.hint).toBeDefined();
        while (player.app.scene.hint) player.press("hint");
      }
      expect(player.wait(2000).menu).toMatchObject({ title: "Solved in par" });
      expect(player.menu.text.join(" ")).toContain("Assisted");
    },
  );

  test("a hint points out a wrongly locked tile first", () => {
    const player = net();
    const square = wrongSquare(player);
    expect(player.click(square, "lock").press("hint").app.scene.hint).toMatchObject({ why: "locked", square });
    expect(player.press("hint").game.board.tiles[square]).toBe(player.solution()[square]);
  });

  test("Check marks what is wrong of the player's own work, until the next move", () => {
    const player = net();
    const square = wrongSquare(player);
    expect(player.press("check").app.status).toMatchObject({
      prompt: expect.stringMatching(/^No mis/),
      assisted: true,
    });
    expect(player.click(square, "lock").press("check").app.scene.mistakes).toEqual([square]);
    expect(player.press("undo").app.scene.mistakes).toBeUndefined();
  });

  test("the solution shows without solving the board, and a restart does not wash the mark off", () => {
    const player = net().click(0).press("pause").pick("Show the solution");
    expect(player.app.scene.board.tiles).toEqual(player.solution());
    expect(player.click(1).app.scene.board).toBe(player.game.board);
    expect(player.stat("Moves")).toBe("1");
    expect(player.press("restart", "yes").app.status.assisted).toBe(true);
  });

  test.each(["mode: net\n╶┼\n╵╵", "mode: tap\ntap: 0\ndrain: 1\n│.\n│╵"])(
    "an impossible board is an answer",
    (text) => {
      const player = new Player().open(text);
      expect(player.heard).toContain("This board has no solution.");
      player.press("hint", "check", "reveal", "use");
      expect(player.stat("Par")).toBe("none");
      expect(player.app.status).toMatchObject({ prompt: "This board has no solution.", assisted: false });
    },
  );
});

test("a size too small for a difficulty says which it got", () => {
  const player = new Player().start("mode=net&size=3x3&difficulty=hard&walls=1&seed=a");
  expect(player.app.notice).toBe("A 3x3 board like this cannot be hard, so it is easy.");
});
