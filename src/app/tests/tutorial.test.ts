import { expect, test } from "vitest";
import { tidinessOf } from "../../laying/tidiness.ts";
import { Player } from "../app.testing.ts";

function visit(player = new Player()) {
  player.app.welcome();
  return player.listen();
}

test("the first visit teaches laying, laying ahead, linking, replacing, crossing and releasing, each truly", () => {
  const player = visit();
  const taught = [];
  while (player.app.scene.beacon !== undefined) {
    const { prompt } = player.app.status;
    const before = player.app.scene.outlook.length;
    player.events = [];
    player.wait(5000).click(player.app.scene.beacon);
    const [{ replaced }, linked] = player.events.flatMap(({ event }) => event ?? []);
    taught.push([
      /next piece|ahead, on|another|link-up|replaced|cross/.exec(prompt)[0],
      player.app.scene.outlook.length - before,
      replaced,
      linked?.type,
    ]);
  }
  expect(taught).toEqual([
    ["next piece", 1, false, undefined],
    ["ahead, on", 0, false, undefined],
    ["another", 0, false, undefined],
    ["link-up", 3, false, "linked"],
    ["replaced", 1, true, undefined],
    ["cross", 5, false, undefined],
  ]);
  expect(player.app.status).toMatchObject({ prompt: expect.stringMatching(/^All 10 .* release/), assisted: false });
  const { game, menu } = player.letRun();
  expect([game.cleared, game.crossed, tidinessOf(game).wasted, menu.title]).toEqual([true, 1, 0, "You have the knack"]);
  expect(player.pick("Play Rush").app.scene.beacon).toBeDefined();
});

test("a move that is not asked for is not made", () => {
  const player = visit().click(0).press("enter", "hint");
  expect([player.game.laid, player.game.phase, player.app.scene.coach]).toEqual([0, "waiting", undefined]);
  expect(player.app.notice).toMatch(/marked square/);
});

test("it can be skipped, leaves nothing to continue, is offered once, and is replayed from Help", () => {
  const player = visit().press("use");
  const skip = player.app.status.buttons.find(({ label }) => label === "Skip");
  expect(player.wait(1000).press(skip.action).labels[0]).toBe("Play");
  expect(visit(player.another()).app.screen.kind).toBe("home");
  expect(player.pick("Help", "First steps").app.status.title).toBe("First steps");
});

test("someone who has played before is not taken through it", () => {
  const player = new Player().start("mode=tap&seed=a").click(0).press("back");
  expect(visit(player.another()).app.screen.kind).toBe("home");
});

test("Help has a picture of every kind of piece, and reading it is no assistance", () => {
  const player = new Player().start("mode=rush&seed=a").press("help").pick("Pieces and marks");
  const kinds = player.menu.panel.entries.flatMap(({ scene }) => scene.game.pieces.map(({ kind }) => kind));
  expect(new Set(kinds)).toEqual(
    new Set("empty blocked source drain pipe fixed bonus reservoir pump one-way".split(" ")),
  );
  expect(player.replay.assisted).toBe(false);
  const { entries } = player.start("mode=net&seed=a").press("help").pick("Pieces and marks").menu.panel;
  expect(entries.find(({ name }) => name === "Locked tile").scene.game.locked[1]).toBe(1);
});
