import { describe, expect, test } from "vitest";
import { CAMPAIGN_LENGTH } from "../../catalog/chapters.ts";
import { Player } from "../app.testing.ts";

const rush = (own) => new Player(own).start("mode=rush&seed=abc");
const emptySquare = ({ game }) => game.pieces.findIndex(({ kind }) => kind === "empty");

describe("controls", () => {
  test("Space is Enter until a cursor shows, and then lays at it", () => {
    expect(rush().press("use").game.phase).toBe("flowing");
    const player = rush().press("left");
    const { square } = player.app.scene.cursor;
    const [next] = player.game.queues[0];
    expect(player.press("use").game).toMatchObject({ phase: "waiting", pieces: { [square]: { mask: next } } });
  });

  test("with the mouse over a square, Space lays there", () => {
    const player = rush();
    const square = player.game.pieces.findIndex(({ kind }) => kind === "empty");
    const [next] = player.game.queues[0];
    player.click(square, "hover").press("use");
    expect(player.game).toMatchObject({ phase: "waiting", pieces: { [square]: { mask: next } } });
  });

  test("Enter releases the water and then toggles the fast pace", () => {
    const player = rush();
    const paces = [1, 2, 3].map(() => player.press("enter").game.fast);
    expect([player.game.phase, paces]).toEqual(["flowing", [false, true, false]]);
  });

  test("no click releases the water, and a ghost shows only where a piece can go", () => {
    const player = rush();
    const source = player.game.head.square;
    expect(player.click(source, "hover").app.scene.ghost).toBe(false);
    expect(player.click(emptySquare(player), "hover").app.scene.ghost).toBe(true);
    for (const does of ["main", "other", "lock"]) player.click(source, does).click(undefined, does);
    expect(player.game.phase).toBe("waiting");
    expect(player.app.scene.cursor).toBeUndefined();
  });

  test("arrows follow the screen when the view is turned, and stop at the edge", () => {
    const player = rush().click(11, "focus");
    player.app.faceState.viewTurn = 1;
    expect(player.press("right", "right", "right").app.scene.cursor.square).toBe(1);
  });
});

test("a level's note is shown and spoken as it opens", () => {
  const player = new Player().open("note: Mind the gap.\ntarget: 2\n>..");
  expect(player.app.status.prompt).toBe("Mind the gap.");
  expect(player.heard).toMatch(
    /^Level 1\. Mind the gap\. Fill 2 pipes\. Line 0 of 2, heading east into row 1, column 2\./,
  );
});

describe("the first game", () => {
  test("its prompts alone lead to a cleared level", () => {
    for (let seed = 0; seed < 100; seed++) {
      const player = new Player().start(`mode=rush&seed=${seed}`).layWell();
      expect([seed, player.app.status.prompt]).toEqual([seed, expect.stringMatching(/^Long enough/)]);
    }
  });

  test("they mark the square to lay on, and are gone once a level is cleared", () => {
    const player = rush();
    while (!/fits the line/.test(player.app.status.prompt)) player.click(0);
    expect(player.app.status.prompt).toBe("This piece fits the line. Lay it on the mark: 6 more to join.");
    expect(player.click(player.app.scene.beacon).app.scene.outlook.length).toBe(1);
    const { app } = player.layWell().letRun().another().start("mode=rush&seed=1");
    expect([app.status.prompt, app.scene.beacon]).toEqual([app.scene.game.level.note, undefined]);
  });

  test("time waits for the first move, and the prompt is read out with its square", () => {
    const player = rush().wait(60_000, 1000);
    expect([player.game.tick, player.app.idleFor]).toEqual([0, Number.POSITIVE_INFINITY]);
    expect(player.heard).toContain(`${player.app.status.prompt} The mark is on row`);
    expect(player.click(player.app.scene.beacon).wait(1000).game.tick).toBe(120);
  });

  test("they lead out of a dead end", () => {
    const player = new Player().pick("Settings", "Untimed").start("mode=rush&seed=abc");
    for (let pieces = 0; pieces < 200 && player.app.scene.outlook.stop.end !== "edge"; pieces++) {
      const { stop } = player.app.scene.outlook;
      player.click(player.game.queues[0][0] === (stop.entry | stop.from.exit) ? stop.square : 0).wait(5000);
    }
    while (/no use yet/.test(player.app.status.prompt)) player.click(player.app.scene.beacon).wait(5000);
    expect(player.app.status.prompt).toMatch(/^The line is heading for a dead end/);
    expect(player.layWell(1000).letRun().menu.title).toBe("Level 1 cleared");
  });

  test("the wait after replacing a pipe does not change them", () => {
    const player = new Player().start("mode=campaign&level=1&seed=abc");
    const parked = player.game.pieces.findLastIndex(({ kind }) => kind === "empty");
    player.click(parked);
    const prompts = new Set();
    for (let pieces = 0; pieces < 8; pieces++) {
      const { prompt } = player.click(parked).app.status;
      expect(player.game.readyAt).toBeGreaterThan(player.game.tick);
      expect(player.wait(500).app.status.prompt).toBe(prompt);
      prompts.add(prompt);
    }
    expect([...prompts].join()).toContain("This piece fits the line.");
  });

  test("its prompts stay until a level is cleared, and are no assistance", () => {
    const player = rush().letRun().press("restart");
    expect(player.app.status).toMatchObject({ prompt: expect.stringMatching(/mark/), assisted: false });
  });
});

describe("How it works", () => {
  const explaining = () => new Player().open("target: 2\n>─┐\n..─").wait(1000).press("explain", "yes");

  test("stops time, and steps through the water's decisions in plain words, or with their bits", () => {
    const player = explaining().wait(60_000);
    expect(player.app.status.working).toEqual([
      "The water leaves the source to the east.",
      "The straight there is open to the west, so the water goes in.",
    ]);
    player.press("hint");
    expect(player.game.tick).toBe(120);
    expect(player.app.status.working[1]).toBe("[1, 0] straight: mask & entry = 1010 & 1000 (west) = 1000.");
    expect(player.press("enter", "enter", "enter").app.status.working).toEqual([
      "[2, 0] elbow 1100: in by the west, out by the south.",
      "[2, 1] straight: mask & entry = 1010 & 0001 (north) = 0000.",
      "Fountain: that side is closed.",
    ]);
    expect(player.heard).toContain("that side is closed");
    expect(player.press("left").app.scene.step.square).toBe(2);
  });

  test("says first that it is help, from the key or the pause menu, and live play has no button for it", () => {
    const player = rush().practised().wait(1000);
    expect(player.app.status.buttons.map(({ action }) => action)).not.toContain("explain");
    expect(player.press("explain").menu.text[0]).toMatch(/will count as assisted/);
    expect([player.app.scene, player.press("no").replay.assisted]).toEqual([undefined, false]);
    player.press("pause").pick("How it works", "Show me");
    expect([player.app.status.working.length, player.replay.assisted]).toEqual([2, true]);
    expect(player.press("explain", "explain").menu).toBeUndefined();
  });

  test("is in the replay viewer, at any moment", () => {
    const player = new Player().open("target: 2\n>─┐\n..─").letRun().pick("Watch").wait(60_000);
    expect(player.press("explain").app.status.working[1]).toMatch(/closed to the north, so the water stops/);
    expect(player.press("back").app.screen.kind).toBe("replay");
  });

  test("leaves the game as it was, but assisted", () => {
    const player = explaining().click(3).press("use", "back").wait(1000);
    expect(player.replay).toMatchObject({ assisted: true, rounds: [{ commands: [], ticks: 240 }] });
  });
});

describe("assistance", () => {
  test("the coach shows a square and a route, and marks the whole run", () => {
    const player = rush().press("hint");
    const { square, route } = player.app.scene.coach;
    expect(route.length).toBeGreaterThan(9);
    expect(player.heard).toBe(`Coach: row ${Math.floor(square / 10) + 1}, column ${(square % 10) + 1}.`);
    expect(player.press("hint").app.scene.coach).toBeUndefined();
    expect(player.layWell().letRun().pick("Next level").app.status.assisted).toBe(true);
  });

  test("the coach says when to release, and then when to go faster", () => {
    const player = new Player().open("target: 2\n>──").press("hint");
    expect([player.app.status.prompt, player.heard]).toEqual(Array(2).fill("The coach would release the water now."));
    expect(player.press("enter").app.status.prompt).toMatch(/^The coach would go faster/);
  });

  test.each([
    [25, 30, true],
    [75, 90, true],
    [100, 120, false],
    [150, 180, false],
  ])("at %i per cent a second is %i ticks; assisted: %s", (speed, tick, assisted) => {
    const player = new Player();
    player.app.profile.change({ speed, taught: true });
    expect(player.pick("Rush", "Play").wait(1000).game.tick).toBe(tick);
    expect(player.replay.assisted).toBe(assisted);
  });

  test("untimed water waits for Enter, earns nothing for an early release, and is assisted", () => {
    const player = new Player().pick("Settings", "Untimed", "Back", "Rush", "Play").wait(600_000, 1000);
    expect(player.game.phase).toBe("waiting");
    expect(player.press("enter").replay).toMatchObject({ assisted: true, result: { score: 0 } });
  });

  test("no Campaign level starts assisted", () => {
    for (let level = 1; level <= CAMPAIGN_LENGTH; level++) {
      expect(new Player().start(`mode=campaign&level=${level}`).replay).toMatchObject({ level, assisted: false });
    }
  });
});

test("until the water runs, a level's note stands before the coach's line and the word on two queues", () => {
  const player = new Player().open("note: Mind the rock.\nqueues: 2\ntarget: 3\n>..#\n....");
  expect(player.app.status.prompt).toMatch(/^Mind the rock\. Z or a right click/);
  expect(player.press("hint").app.status.prompt).toMatch(/^Mind the rock\. The coach would lay/);
  expect(player.press("enter").app.status.prompt).toMatch(/^The coach would/);
});

test("the end of the line is its last pipe when that runs off the board or into a rock", () => {
  const endOf = (row) => new Player().open(`target: 2\n${row}\n....`).press("lineEnd").app.scene.cursor.square;
  expect([">─..", ">───", ">─#."].map(endOf)).toEqual([2, 3, 1]);
});

test("water that meets a one-way pipe backwards is said to", () => {
  const { app } = new Player().open("target: 2\no: one-way ─ west\n>─o.\n....").letRun();
  expect(app.status.prompt).toMatch(/^Leak: the water met a one-way pipe backwards/);
});

test("a screen reader hears of no target in a duel", () => {
  const player = new Player().start("mode=duel&rival=2").wait(5000);
  const said = player.press("use").heard;
  expect([/Line \d+, heading/.test(said), / of \d{3}|Fill \d/.test(said)]).toEqual([true, false]);
});
