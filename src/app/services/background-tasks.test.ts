import { expect, test, vi } from "vitest";
import { Player } from "../app.testing.ts";
import { BackgroundTasks } from "./background-tasks.ts";

/** The same work, with 20 more pauses before it. */
const drawnOut = vi.hoisted(
  () => (work) =>
    function* (...given) {
      for (let pause = 0; pause < 20; pause++) yield pause / 20;
      if (given[0].seed === "broken") throw new Error("Out of memory");
      return yield* work(...given);
    },
);

vi.mock("../../turning/tap/generate.ts", async (original) => {
  const module = await original();
  return { ...module, generateTap: drawnOut(module.generateTap) };
});
vi.mock("../../turning/tap/solve.ts", async (original) => {
  const module = await original();
  return { ...module, solveTap: drawnOut(module.solveTap) };
});

/** On this machine, every look at the clock takes so many milliseconds. */
function slow(milliseconds) {
  const player = new Player();
  const { host } = player;
  host.clock = () => {
    host.time += milliseconds;
    return host.time;
  };
  return player;
}

const making = () => slow(50).start("mode=tap&size=4x4&seed=a");
const BOARD = "mode: tap\ntap: 0\ndrain: 0\n─\n─";

test("a board is made a slice at a time, with progress", () => {
  const player = making().wait(10, 1);
  expect(player.menu).toMatchObject({ title: "Making a board", text: ["50%"] });
  expect(player.wait(500, 1).game.board.tiles).toHaveLength(16);
});

test("making one can be cancelled", () => {
  const player = making().press("back").wait(500, 1);
  expect([player.menu.kind, player.app.session]).toEqual(["home", undefined]);
});

test("work that throws leads to its cause and a way out", () => {
  const player = slow(50).start("mode=tap&size=4x4&seed=broken").wait(500, 1);
  expect(player.menu).toMatchObject({ title: "That board could not be made", text: ["Out of memory"] });
  expect(player.press("back").app.screen.kind).toBe("home");
});

test("a hint asked for before the solution is known comes when it is, unless the player has moved on", () => {
  const player = slow(50).open(BOARD).press("hint");
  expect(player.app.status).toMatchObject({ prompt: "Still working out the solution.", assisted: false });
  expect(player.wait(100, 1).app.status).toMatchObject({ prompt: expect.stringMatching(/^Turn the/), assisted: true });
  expect(slow(50).open(BOARD).press("hint", "use").wait(100, 1).app.status.assisted).toBe(false);
});

test("a board that takes too long to solve plays on without a par", () => {
  const player = slow(10_000).open(BOARD).wait(10, 1);
  expect(player.app.status.prompt).toMatch(/too hard to solve/);
  expect([player.click(0).stat("Moves"), player.stat("Par")]).toEqual(["1", "?"]);
});

test.each([
  [0, ["first", "second"]],
  [100, ["first"]],
])("work begun %i ms into other work's slice starts at once only if some of the slice is left", (taken, atOnce) => {
  const player = new Player();
  const tasks = new BackgroundTasks(player.host);
  const begun = [];
  function* work(name) {
    begun.push(name);
    yield 0;
  }
  const beginSecond = () => {
    player.host.time += taken;
    tasks.run(work("second"), { done() {} });
  };
  tasks.run(work("first"), { done: beginSecond });
  expect(begun).toEqual(atOnce);
  player.wait(10, 1);
  expect(begun).toEqual(["first", "second"]);
});
