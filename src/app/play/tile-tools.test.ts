import { describe, expect, test } from "vitest";
import { picture } from "../../turning/drawn.testing.ts";
import { Player } from "../app.testing.ts";

const [N, E, S, W] = [1, 2, 4, 8];
/** Solved, it is ┌─╴ ├─┐ ╵╶┘. */
const BOARD = "mode: net\n┘│╵\n┬│└\n╴╷┌";
const HEXAGONS = "mode: net\ngrid: hexagonal\n1 13 1\n12 135 1\n1 1 1";
const net = (board = BOARD) => new Player().open(board);
const lying = (player) => picture(player.game.board);
const marks = ({ game }) => [game.marks.joined.join(""), game.marks.apart.join("")];

function stroke(player, does, ...edges) {
  for (const [at, [square, side]] of edges.entries()) player.app.point({ square, side, does, more: at > 0 });
  return player.listen();
}

describe("marks", () => {
  test("a stroke across is joined and one along is not; the same again rubs out; each stroke is one move", () => {
    const player = stroke(stroke(net(), "across", [0, E], [1, E]), "along", [4, N], [5, N]);
    expect(marks(player)).toEqual(["2108000000", "044011000"]);
    expect(player.heard).toMatch(/Marked not joined\.$/);
    expect(marks(stroke(player, "along", [1, S], [2, S]))).toEqual(["2108000000", "000000000"]);
    expect(marks(player.press("undo", "undo"))).toEqual(["2108000000", "000000000"]);
    expect(player.press("undo").game.done).toBeUndefined();
  });

  test("keys pick an edge, and then the edge that the cursor has just crossed", () => {
    const player = net().click(0, "focus").press("markJoined");
    expect([player.heard, player.game.done]).toEqual(["East edge.", undefined]);
    player.press("nextEdge", "markJoined", "right", "markApart");
    expect(marks(player)).toEqual(["400100000", "280000000"]);
    expect(player.press("lastEdge", "nextEdge").heard).toBe("West edge, marked not joined.");
    expect(player.app.scene.edge).toEqual({ square: 1, side: W });
  });

  test("a gamepad's two buttons go round the edges and the marks", () => {
    const player = net().click(4, "focus").press("nextTool", "nextTool", "use", "turnBack", "use", "use");
    expect([player.game.marks.joined[4], player.game.marks.apart[4]]).toEqual([N, E]);
    expect(player.press("use").game.marks.apart[4]).toBe(0);
  });

  test("they are saved, with their strokes, on any tiling", () => {
    const player = stroke(net(HEXAGONS), "across", [4, 32], [4, 16]).click(4, "half");
    player.wait(1000);
    const later = player.another().pick("Continue").press("pause");
    expect([later.game.marks, later.game.board.tiles]).toEqual([player.game.marks, player.game.board.tiles]);
    expect(later.game.marks.joined[4]).toBe(48);
    expect(later.press("undo", "undo").game.marks.joined[4]).toBe(0);
  });

  test("Check crosses out those that the solution does not have", () => {
    const player = stroke(net(), "across", [0, E], [1, S]).press("check").wait(200);
    expect(player.app.scene.wrongMarks).toHaveLength(1);
    expect([
      { square: 1, side: S },
      { square: 4, side: N },
    ]).toContainEqual(player.app.scene.wrongMarks[0]);
  });

  test("with the setting, a tile that they leave one way turns, within the same move", () => {
    expect(lying(stroke(net(), "across", [3, E]))).toBe("┘│╵ ┬│└ ╴╷┌");
    const player = net().press("pause").pick("Puzzle tools", "Turn by marks", "Back", "Resume");
    expect(lying(stroke(player, "across", [4, E]))).toBe("┘│╵ ┬─└ ╴╷┌");
    expect(lying(stroke(player, "along", [5, N]))).toBe("┘│╴ ┬─┐ ╴╷┌");
    expect(lying(player.press("undo"))).toBe("┘│╵ ┬─└ ╴╷┌");
  });
});

describe("turning", () => {
  test("a drag joins the tiles that it passes through, for the turns that par would count, as one move", () => {
    const player = stroke(net(), "join", [7, E], [8, N], [5, W], [4, W]);
    expect([lying(player), player.game.moves]).toEqual(["┘│╵ ├─┐ ╴╶┘", 7]);
    expect(lying(player.press("undo"))).toBe("┘│╵ ┬│└ ╴╷┌");
  });

  test("a drag leaves alone what it cannot join", () => {
    expect(lying(stroke(net(), "join", [0, E], [1, S]))).toBe("┌─╵ ┬│└ ╴╷┌");
    expect(lying(stroke(net().click(1, "lock"), "join", [0, E], [0, N]))).toBe("┘│╵ ┬│└ ╴╷┌");
  });

  test("a half turn is two sides of a square and three of a hexagon", () => {
    expect(lying(net().click(0, "focus").press("halfTurn"))).toMatch(/^┌/);
    expect(net(HEXAGONS).click(0, "half").game.board.tiles[0]).toBe(8);
  });

  test("the direction lasts, and the other button goes the other way", () => {
    const player = net().press("backTool").another().open(BOARD);
    expect(lying(player.click(2).click(6, "other"))).toBe("┘│╴ ┬│└ ╵╷┌");
  });
});

test("the line under the board says what the red means", () => {
  const player = net("mode: net\n╵╷╷\n├┴┤\n╵╶┘");
  expect(player.app.status.prompt).toMatch(/^Join every tile/);
  expect(player.click(0, "lock").click(3, "lock").app.status.prompt).toMatch(/^A locked tile marked ! disagrees/);
  expect([...player.app.scene.clashes.keys()].filter((square) => player.app.scene.clashes[square])).toEqual([0, 3]);
  expect(net().click(6).click(6).click(7).app.status.prompt).toMatch(/^The tiles in red are an island/);
});

test("no new board has red on it", () => {
  for (let seed = 0; seed < 10; seed++) {
    expect(new Player().start(`mode=net&size=9&seed=${seed}`).app.scene.faults.some(Boolean)).toBe(false);
  }
});

test("groups take colours when asked", () => {
  const player = net().click(6).click(6).click(7);
  expect(player.app.scene.hues).toBeUndefined();
  expect(player.press("colours").app.scene.hues.slice(6, 8)).toEqual(Uint8Array.of(1, 1));
});
