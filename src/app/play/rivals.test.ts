import { expect, test } from "vitest";
import { RIVALS } from "../../catalog/rivals.ts";
import { readOptions } from "../../formats/links/options.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { verifyReplay } from "../../game/match.ts";
import { coordinates } from "../../pipes/grid.ts";
import { Player } from "../app.testing.ts";
import { crossesOnly, duelWell } from "./versus.testing.ts";

const rungs = (player) => player.menu.items.slice(0, RIVALS.length).map(({ disabled }) => !disabled);
const rivalMoves = (player) => player.replay.rounds[0].commands.filter(({ command }) => command.seat === 1);

test("a link may name every rung of the ladder, and no other", () => {
  expect(readOptions("duel", { rival: RIVALS.length }, "play")).toEqual({ rival: RIVALS.length });
  expect(() => readOptions("duel", { rival: RIVALS.length + 1 }, "play")).toThrow("a number from 1 to 6, or friend");
  expect(() => readOptions("duel", { handicap: "-4" }, "play")).toThrow("from -3 to 3");
  expect(() => readOptions("rush", { rival: 1 }, "play")).toThrow("is for duel");
});

test("beating a rival opens the next, and the match is one recording that verifies", () => {
  const player = new Player().pick("Duel", "Duel a rival");
  expect(rungs(player)).toEqual([true, false, false, false, false, false]);
  duelWell(player.start("mode=duel&seed=ladder")).wait(2000);
  expect([player.menu.title, player.menu.total]).toEqual(["You win!", ["Rounds", "2 – 0"]]);
  expect(player.labels.slice(0, 2)).toEqual(["Next: Puddle", "Rematch"]);

  const stored = writeReplay(player.replay);
  expect(JSON.parse(stored)).toMatchObject({
    request: { kind: "duel", rival: 1 },
    title: "Duel with Drip",
    result: { outcome: "won" },
  });
  expect(verifyReplay(readReplay(stored)).matches).toBe(true);
  expect(player.pick("Watch").app.status.scoreboard.contenders.map(({ name }) => name)).toEqual(["You", "Drip"]);

  const later = player.another();
  expect(rungs(later.pick("Duel", "Duel a rival"))).toEqual([true, true, false, false, false, false]);
  expect(later.start("mode=duel").app.status.title).toBe("Duel with Puddle");
});

test("losing opens nothing, and one press starts a rematch on a new deal", () => {
  const player = new Player().start("mode=duel&rival=4&seed=idle").wait(60_000, 250);
  expect(player.menu.title).toBe("Weir wins!");
  const { deal } = player.game;
  player.press("enter");
  expect([player.app.status.title, player.game.tick, player.game.deal === deal]).toEqual(["Duel with Weir", 0, false]);
  expect(rungs(player.press("back").pick("Duel", "Duel a rival")).filter(Boolean)).toHaveLength(1);
});

test("a duel in which only the rival has moved is not saved, and so never takes over Continue", () => {
  const player = new Player().start("mode=duel&rival=4&seed=idle").wait(5000, 250);
  expect(rivalMoves(player)).not.toEqual([]);
  expect(player.app.profile.unfinished()).toEqual([]);
  player.click(player.app.scene.game.pieces.findIndex(({ kind }) => kind === "empty")).wait(1000);
  expect(player.app.profile.latest().title).toBe("Duel with Weir");
});

test("a rival walks its cursor to each square before it lays there", () => {
  const player = new Player().start("mode=duel&rival=3&seed=walk");
  const { grid } = player.game.level;
  const path = [];
  for (let frame = 0; frame < 1200; frame++) {
    const before = rivalMoves(player).length;
    path.push(player.wait(10).app.scene.rivals[0].cursor.square);
    const [laid] = rivalMoves(player).slice(before);
    if (laid) expect(path.at(-2)).toBe(laid.command.square);
  }
  const strides = path.slice(1).map((square, at) => {
    const [[x, y], [fromX, fromY]] = [square, path[at]].map((each) => coordinates(grid, each));
    return Math.abs(x - fromX) + Math.abs(y - fromY);
  });
  expect([rivalMoves(player).length > 3, Math.max(...strides)]).toEqual([true, 1]);
});

test("a rival plays the same however the frames fall", () => {
  const [smooth, jerky] = [16, 250].map((frame) => new Player().start("mode=duel&rival=6&seed=a").wait(10_000, frame));
  expect(rivalMoves(smooth).length).toBeGreaterThan(8);
  expect(rivalMoves(jerky)).toEqual(rivalMoves(smooth));
});

test("on a slow machine a rival thinks a little in each frame, and lays late rather than hold one up", () => {
  let [reads, most] = [0, 0];
  const slow = new Player();
  slow.host.clock = () => slow.host.time + 0.3 * reads++;
  slow.start("mode=duel&rival=6&seed=a");
  for (let frame = 0; frame < 200; frame++) {
    const before = reads;
    slow.wait(50, 50);
    most = Math.max(most, reads - before);
  }
  expect(most).toBeLessThan(12);
  expect(rivalMoves(slow).length).toBeGreaterThan(0);
});

test("a duel saved half way continues, and the rival plays on", () => {
  const player = duelWell(new Player().start("mode=duel&rival=2&seed=kept"), 1, ({ tick }) => tick > 2000);
  player.app.suspend();
  const later = player.another().pick("Continue");
  expect(later.game).toEqual(player.game);
  const moves = rivalMoves(later).length;
  expect(rivalMoves(later.pick("Resume").wait(5000)).length).toBeGreaterThan(moves);
});

test("help against a rival counts as assisted, and Untimed leaves a duel alone", () => {
  const player = new Player();
  player.app.profile.change({ untimed: true });
  expect(player.start("mode=duel").app.status.assisted).toBe(false);
  expect(player.app.scene.game.phase).toBe("waiting");
  player.press("back").pick("Duel");
  player.app.choose(player.labels.indexOf("Help in a duel"), -1);
  expect(player.item("Help in a duel").value).toBe("Player 1 +1");
  player.pick("Duel a rival").press("enter");
  expect([player.app.status.assisted, player.game.terms.slower]).toEqual([true, [35, 0]]);
});

test("a board with more seats sets one person against the ladder, who chooses a target and gets a place", () => {
  const player = new Player().open(crossesOnly("mode: duel\nseats: 4"));
  player.app.act("nextTarget");
  const { scoreboard, buttons } = player.app.status;
  expect(scoreboard.contenders.map(({ name }) => name)).toEqual(["You", "Drip", "Puddle", "Eddy"]);
  expect([scoreboard.rounds.heading, buttons.at(-1).label]).toEqual(["4 still dry", "Aim at: the leader"]);
  expect(player.wait(20_000, 250).menu.total).toEqual(["Your place", "4 of 4"]);
});
