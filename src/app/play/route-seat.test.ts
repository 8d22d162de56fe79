import { describe, expect, test } from "vitest";
import { ROUTE_LESSON_NAMES, routeLesson } from "../../catalog/school.ts";
import { writeBoard } from "../../formats/boards/boards.ts";
import { writeCode } from "../../formats/links/link.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { verifyReplay } from "../../game/match.ts";
import { ROUTE_RULES } from "../../game/route-rules.ts";
import { plainSolutions } from "../../laying/route/plain.testing.ts";
import { solveRoute } from "../../laying/route/solve.ts";
import { EAST, SOUTH, WEST } from "../../pipes/side.ts";
import { finish } from "../../pipes/work.ts";
import { Player } from "../app.testing.ts";
import { PICKS } from "../controls/keys.ts";
import { Hands } from "../input/input.testing.ts";

const SMALL = "mode: route\ntray: ─ ┐ └\nd: drain west\n>...\n.#.d";

const opened = (text = SMALL) => new Player().open(text);
const laid = ({ game }) => game.board.pieces.flatMap(({ kind }, square) => (kind === "pipe" ? [square] : []));
const prompt = ({ app }) => app.status.prompt;

function drag(player, ...steps) {
  for (const [at, [square, side]] of steps.entries()) player.app.point({ square, side, does: "join", more: at > 0 });
  return player.listen();
}

/** Picks and places every piece that is still to lay, unassisted, and waits for the result. */
function finishOff(player) {
  for (const [square, mask] of plainSolutions(player.game.start)[0].entries()) {
    if (player.game.board.pieces[square].mask !== mask) player.press(PICKS.get(mask)).click(square);
  }
  return player.wait(4000);
}

describe("each way of laying solves a board", () => {
  test.each([
    ["a drag", (player) => drag(player, [0, EAST], [1, EAST], [2, SOUTH])],
    ["a drag that cuts a corner", (player) => drag(player, [0, EAST], [6, EAST])],
    ["a pen, by keys or pad", (player) => player.press("left", "use", "right", "right", "down")],
    ["Shift and the arrows", (player) => player.press("shiftRight", "shiftDown")],
    ["picks and taps", (player) => player.press("pickAcross").click(1).press("pickUpRight").click(6).click(2)],
    [
      "stepping through the tray",
      (player) => player.press("up", "stepOn", "use", "right", "stepOn", "use", "down", "use", "use"),
    ],
  ])("%s", (_, play) => {
    const player = play(opened());
    expect([player.game.solved, player.game.moves]).toEqual([true, 3]);
    expect(player.heard).toMatch(/Solved in 3 moves/);
  });
});

test("one undo takes back a whole stroke and no more, even one that was rubbed out on the way", () => {
  const player = opened().press("pickUpRight").click(4);
  drag(player, [0, EAST], [1, EAST], [2, WEST], [1, EAST], [2, SOUTH]);
  expect([laid(player), player.game.moves]).toEqual([[1, 2, 4], 3]);
  expect(laid(player.press("undo"))).toEqual([4]);
});

test("a tap takes a piece up to move it, and the other button puts it back in the tray", () => {
  const player = opened().press("pickAcross").click(3).click(3);
  expect([laid(player), player.app.scene.puzzle.held]).toEqual([[], 10]);
  expect(laid(player.click(1))).toEqual([1]);
  expect([laid(player.click(1, "other")), player.app.scene.puzzle.held]).toEqual([[], undefined]);
});

test("what cannot be done is explained, to the eye and to a screen reader", () => {
  const player = drag(opened(), [0, EAST], [1, EAST], [2, EAST]);
  expect([prompt(player), player.app.scene.puzzle.lacking]).toEqual([
    "The tray has no more of ─.",
    [{ square: 2, mask: 10 }],
  ]);
  expect(player.heard).toMatch(/column 2, 0 left. The tray has no more of straight east west.$/);
  expect(prompt(player.click(5))).toBe("That is part of the board.");
  expect(prompt(player.click(4))).toMatch(/^Drag a line through this square/);
  const short = drag(opened(writeBoard(routeLesson("every").board)), [5, EAST], [6, EAST]);
  expect([prompt(short), short.app.scene.puzzle.mistakes]).toEqual([expect.stringMatching(/marked pipes dry/), [3, 9]]);
});

test("Esc puts a piece down before it leaves the game", () => {
  const player = opened().press("pickAcross", "back");
  expect([player.app.screen.kind, player.app.scene.puzzle.held]).toEqual(["play", undefined]);
});

test("the water runs once it is solved, on no clock of the game's, and the result follows", () => {
  const player = opened().wait(1000).press("shiftRight", "shiftDown");
  const filled = () => player.app.scene.game.filled.length;
  expect([filled(), player.app.session.match.result().outcome]).toEqual([0, "won"]);
  player.wait(150, 50);
  expect(filled()).toBeGreaterThan(0);
  expect(filled()).toBeLessThan(4);
  expect([player.wait(2000).menu.title, filled(), player.game.tick]).toEqual(["Solved in par", 4, 120]);
});

test("hints lift a wrong piece and then solve the board, and the game is marked as assisted", () => {
  const player = new Player().start("mode=route&seed=help&difficulty=hard");
  const [answer] = plainSolutions(player.game.start);
  const spare = answer.findIndex((mask, square) => !mask && player.game.board.pieces[square].kind === "empty");
  player.press("stepOn").click(spare).press("check");
  expect(player.app.scene.puzzle.mistakes).toEqual([spare]);
  expect(prompt(player.press("hint"))).toMatch(/Lift it\.$/);
  for (let presses = 0; !player.game.solved && presses < 400; presses++) player.press("hint");
  expect([player.game.solved, player.replay.assisted]).toEqual([true, true]);
});

test("a game is saved, resumed with its history, recorded and replayed", () => {
  const first = new Player().start("mode=route&seed=kept&difficulty=medium");
  first.wait(3000).press("stepOn").click(first.app.session.seat.square).app.suspend();
  const player = first.another().pick("Continue", "Resume");
  expect(writeBoard(player.game.board)).toBe(writeBoard(first.game.board));
  finishOff(player.press("undo"));
  const replay = readReplay(writeReplay(player.replay));
  expect([replay.title, verifyReplay(replay).matches, replay.assisted]).toEqual(["Route 7x7, medium", true, false]);
  expect(player.app.profile.best(player.app.session.request, false)).toEqual(replay.result);
  expect(player.pick("Watch").wait(60_000, 250).app.scene.puzzle.game.solved).toBe(true);
});

test("the Daily is the same for everyone, and counts", () => {
  const [one, other] = [0, 1].map(() => new Player().start("mode=daily").pick("Route"));
  expect(one.game.start).toEqual(other.game.start);
  expect(finishOff(one).app.profile.daily("route", one.host.day.date).outcome).toBe("won");
});

test("progress rises with each piece, right or wrong, and reaches 1 only when it is solved", () => {
  const progressAfter = (square) => ROUTE_RULES.progress(opened().press("pickAcross").click(square).game);
  expect([ROUTE_RULES.progress(opened().game), progressAfter(1), progressAfter(4)]).toEqual([0, 0.25, 0.25]);
  expect(ROUTE_RULES.progress(finishOff(opened()).game)).toBe(1);
});

test("the twelve lessons each have one solution, and lead from one to the next", () => {
  const grades = ROUTE_LESSON_NAMES.map((name) => finish(solveRoute(routeLesson(name).board)).difficulty[0]);
  expect(grades.join("")).toBe("eeeeemmmemeh");
  const player = new Player().start("mode=route").press("back").pick("Route", "Learn Route", "1. Draw a line");
  for (const [at, name] of ROUTE_LESSON_NAMES.entries()) {
    const { board, marked } = routeLesson(name);
    expect([plainSolutions(board).length, player.app.scene.beacon]).toEqual([1, marked]);
    expect(plainSolutions(board)[0][marked]).not.toBe(board.pieces[marked].mask);
    finishOff(player).pick(at < 11 ? "Next lesson" : "Play Route");
  }
  expect(player.item("Learn Route").detail).toMatch(/12 of 12/);
});

test.each([
  [
    "keys",
    (hands) =>
      ["ArrowUp", " ", "ArrowRight", " ", "x", "u", "U", "5", "ArrowDown", " ", "e", " ", " "].map((key) =>
        hands.wait(500).key(key, { shift: key === "U" }),
      ),
  ],
  [
    "a gamepad",
    (hands) =>
      ["Up", "A", "Right", "A", "Down", "LB", "A", "B", "X", "R3", "X", "L3", "A", "A"].map((button) =>
        hands.wait(500).push(button),
      ),
  ],
])("%s can draw, pick, lift, undo and fill a gap, and a number then starts the next board", (_, play) => {
  const hands = new Hands().open(SMALL);
  play(hands);
  expect(hands.game.solved).toBe(true);
  hands.wait(4000).key("2");
  expect(hands.wait(1000).app.status.title).toBe("Route 4x3, medium");
});

test("a challenge sets the same board, and its ghost shows how far it has got but no piece", () => {
  const sender = finishOff(new Player().start("mode=route&seed=race").wait(5000));
  const code = writeCode({ challenge: { attempt: { name: "Ada", replay: sender.replay } } });
  const racer = new Player().open(code).press("use");
  const ghost = () => racer.app.status.stats.find((stat) => stat.ghost).value;
  expect([racer.game.start, ghost(), racer.app.scene.line]).toEqual([sender.game.start, "0%", undefined]);
  expect(laid(racer.wait(6000))).toEqual([]);
  expect(ghost()).toBe("0:05");
});

test("a pack's Route gives all its stars for no more moves than the tray has pieces", () => {
  const player = new Player().open(`pack: Two\n---\n${SMALL}\n---\n${SMALL}`).press("use");
  expect(finishOff(player).menu.stars).toBe(3);
  player.press("use").press("pickAcross").click(4).click(4, "other");
  expect(finishOff(player).menu.stars).toBe(2);
});
