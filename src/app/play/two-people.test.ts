import { describe, expect, test } from "vitest";
import { requestFor } from "../../catalog/boards.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { verifyReplay } from "../../game/match.ts";
import { Player } from "../app.testing.ts";
import { crossesOnly, layInTurns, type } from "./versus.testing.ts";

const DUEL = crossesOnly("mode: duel");
/** The square in front of the source. */
const FIRST = 19;

const seats = (player) => player.menu.items.slice(0, 2).map(({ detail }) => detail);
const seated = (text, player = new Player()) => type(player.open(text), " ", "Enter", "Enter");
const pad = (player, index, input) => player.app.presses.pad({ index, input, at: player.host.time + 1000 });
const laid = (player) =>
  player.replay.rounds.at(-1).commands.map(({ command: { seat = 0, square } }) => [seat, square]);
const verifies = (player) => verifyReplay(readReplay(writeReplay(player.replay))).matches;

describe("joining", () => {
  test("holds the game until two devices have been pressed, and one of them again", () => {
    const player = new Player().open(DUEL).wait(5000);
    expect([player.menu.title, seats(player)]).toEqual(["Who is playing?", ["Press a button", "Press a button"]]);
    expect(seats(type(player, "ArrowUp", "Enter", "Enter"))).toEqual(["Press a button", "Arrows + Enter"]);
    expect(seats(type(player, "w"))).toEqual(["WASD + Space", "Arrows + Enter"]);
    expect([type(player, "s", "ArrowDown", " ").menu, player.game.tick]).toEqual([undefined, 0]);
  });

  test("takes any two of keys, mouse and gamepads, and touch twice", () => {
    const player = new Player().open(DUEL);
    expect(seats(player.pick("Player 1", "Player 2"))).toEqual(["Press a button", "Mouse"]);
    pad(player, 2, "LB");
    expect(seats(player)).toEqual(["Gamepad 3", "Mouse"]);
    expect(seats(type(player, "w"))).toEqual(["Gamepad 3", "Mouse"]);
    player.app.controls.device = "touch";
    expect(seats(player.pick("Player 1", "Player 2"))).toEqual(["Touch", "Touch"]);
  });

  test("lasts through a rematch, and not past the title or a change of seats", () => {
    const player = type(seated(DUEL), " ").wait(20_000);
    expect(type(player.wait(60_000), "Enter").menu).toBeUndefined();
    expect(seats(type(player, "p").pick("Change seats"))).toEqual(["Press a button", "Press a button"]);
    type(player, " ", "Enter", "Escape");
    expect(seats(player.open(DUEL))).toEqual(["Press a button", "Press a button"]);
  });

  test("a gamepad that drops out stops the game until someone takes its seat", () => {
    const player = new Player().open(DUEL);
    for (const index of [0, 1, 1]) pad(player, index, "A");
    pad(player, 1, "Right");
    pad(player, 1, "A");
    pad(player, 3, "A");
    type(player, " ", "Enter");
    expect(laid(player)).toEqual([[1, FIRST + 1]]);
    player.app.dropPad(3);
    expect(player.menu).toBeUndefined();
    player.app.dropPad(1);
    expect([player.wait(11_000).menu.title, player.game.tick]).toEqual(["Gamepad 2 has dropped out.", 0]);
    expect(laid(type(player, "Enter", "Enter", "Enter")).at(-1)).toEqual([1, FIRST + 1]);
  });

  test("a gamepad that drops out pauses a game for one, too", () => {
    const player = new Player().start("mode=duel");
    pad(player, 0, "Up");
    player.app.dropPad(0);
    expect(player.menu.title).toBe("Paused");
  });
});

test("each half of the keyboard plays its own board, and the keys can be changed", () => {
  const player = type(seated(DUEL), "d", "ArrowUp", " ", "Enter");
  expect(laid(player)).toEqual([
    [0, FIRST + 1],
    [1, FIRST - 9],
  ]);
  type(player, "p").pick("Settings", "Controls", "Keys for two", "Right player: lay");
  type(player, "l", "Escape", "Escape", "Escape").pick("Resume");
  expect(laid(type(player, "ArrowUp", "Enter", "l")).slice(2)).toEqual([[1, 1]]);
  expect(player.app.status.scoreboard.contenders[1].device).toBe("Arrows + L");
});

test("a gauge that was never fired still says what it holds when the round is over", () => {
  const player = type(seated(crossesOnly("mode: duel\ncharge-cost: 1", 6)), "d", " ", "d", " ", "a", "a", " ");
  while (player.app.scene.game.phase !== "over") player.wait(250);
  expect(player.app.status.scoreboard.contenders[0].gauge).toMatchObject({ text: "3 rocks", rocks: 0 });
});

test("a link-up charges a gauge, each half's key fires its own, and rounds follow by themselves", () => {
  const player = type(seated(crossesOnly("mode: duel\ncharge-cost: 1", 6)), "d", " ", "d", " ", "a", "a", " ", "/");
  const gauges = () => player.app.status.scoreboard.contenders.map(({ gauge }) => [gauge.text, gauge.trigger.key]);
  expect(gauges()).toEqual([
    ["Fire 3 rocks", "E"],
    ["No charge", "/"],
  ]);
  expect([type(player, "e").wait(1000).heard, player.app.status.prompt]).toEqual([
    "Player 1 fires 3 rocks.",
    "3 rocks coming!",
  ]);
  const { scene, status } = player.wait(3000).app;
  expect([scene.rocks.length, scene.rivals[0].rocks[0].left]).toEqual([0, 0.5]);
  expect(status.prompt).toMatch(/^Rocks!/);
  expect(player.wait(3000).app.status.scoreboard.banner.text).toBe("Player 1 takes the round");
  expect(player.wait(4000).app.status.scoreboard.banner).toEqual({
    text: "Round 2",
    detail: "Match point to Player 1",
  });
  expect(type(player, " ").wait(9000).menu.title).toBe("Player 1 wins!");
  expect(verifies(player)).toBe(true);
});

test("a drawn duel is saved and verifies", () => {
  const player = seated(DUEL).wait(40_000, 250);
  expect([player.menu.title, player.replay.result.outcome, verifies(player)]).toEqual(["A draw", "drawn", true]);
});

describe("one board for two", () => {
  test("against each other, the result sets the two tallies side by side", () => {
    const player = type(seated(crossesOnly("players: against")), " ", "ArrowRight", "ArrowRight", "Enter");
    type(player, "ArrowRight", "Enter").wait(8000);
    expect([player.menu.title, player.menu.rows.at(-1)]).toEqual(["Player 2 wins!", ["Score", "50 / 100"]]);
    expect([player.replay.result.outcome, player.labels[0], verifies(player)]).toEqual(["lost", "Rematch", true]);
  });

  test("against each other, the prompt counts down to the water", () => {
    const player = seated(crossesOnly("players: against", 5));
    expect(player.app.status.prompt).toMatch(/^Water in 0:05\./);
    expect(player.wait(2500).app.status.prompt).toMatch(/^Water in 0:03\./);
    expect(player.wait(2600).app.status.prompt).not.toMatch(/Water in/);
  });

  test("a win against is no start of a run, and no record", () => {
    const player = type(new Player().start("mode=rush&players=against&seed=a"), " ", "Enter", "Enter");
    layInTurns(player, 4, [0]).wait(60_000, 250);
    expect([player.menu.title, player.labels[0]]).toEqual(["Player 1 wins!", "Rematch"]);
    expect(player.app.profile.best({ mode: "rush", seed: "" }, false)).toBeUndefined();
  });

  test("together, a run goes on from level to level with both seats, saves, and has its own record", () => {
    const player = type(new Player().pick("Duel", "Together"), " ", "Enter", "Enter");
    layInTurns(player, player.game.level.target).letRun().pick("Next level");
    layInTurns(player, 2).app.suspend();
    const later = player.another().pick("Continue");
    expect([later.menu.title, later.game]).toEqual(["Who is playing?", player.game]);
    expect(new Set(later.game.pieces.map(({ owner }) => owner))).toEqual(new Set([undefined, 0, 1]));
    type(later, " ", "Enter", "Enter").letRun();
    expect([later.replay.rounds.length, verifies(later)]).toEqual([2, true]);
    const best = (request) => later.app.profile.best(requestFor("rush", "", request), false)?.score;
    expect([best({ players: "together" }), best({})]).toEqual([later.replay.result.score, undefined]);
  });
});
