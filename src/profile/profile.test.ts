import { describe, expect, test } from "vitest";
import { Player } from "../app/app.testing.ts";
import { readBoard } from "../formats/boards/boards.ts";

const TAP = "mode=tap&size=4x4&seed=";
/** Solves a small Tap in so many seconds. */
const solveIn = (player, seconds, seed = "a") =>
  player
    .start(TAP + seed)
    .wait(seconds * 1000, 1000)
    .solve();
const bestTimes = ({ app }) => app.profile.bests().map(({ result, assisted }) => [result.ticks / 120, assisted]);
const texts = ({ host: { store } }) => store.keys().map(store.read);

describe("Continue", () => {
  test.each(["rush", "campaign", "tap", "net"])("returns to a %s game that was never closed, paused", (mode) => {
    const player = new Player().start(`mode=${mode}&seed=a`).click(10).wait(1700).click(11).press("pause").wait(400);
    const later = player.another({ face: "terminal" }).pick("Continue").wait(5000);
    expect(later.menu.title).toBe("Paused");
    expect(later.replay.rounds[0].commands).toHaveLength(2);
    expect(later.replay.result).toEqual(player.replay.result);
  });

  test("is never more than half a second behind running water", () => {
    const player = new Player().start("mode=rush&seed=a").layWell().press("enter");
    for (let looks = 0; looks < 10; looks++) {
      player.wait(730, 10);
      expect(player.game.tick - player.another().pick("Continue").game.tick).toBeLessThanOrEqual(60);
    }
  });

  test("brings back a puzzle's undo and redo, its locks, its cursor and its assisted mark", () => {
    const player = new Player().start("mode=net&seed=a").click(0).click(1, "lock").click(2).press("undo", "check");
    const later = player.wait(400).another().pick("Continue", "Resume");
    expect([later.app.status.assisted, later.stat("Locked"), later.app.session.seat.square]).toEqual([true, "1", 2]);
    expect(later.press("redo").stat("Moves")).toBe("2");
    expect(later.press("undo", "undo", "undo").game.board.tiles).toEqual(player.game.start.tiles);
  });

  test("returns to the tally between two Rush levels", () => {
    const player = new Player().start("mode=rush&seed=a").layWell().letRun();
    const later = player.another().pick("Continue");
    expect(later.menu.total).toEqual(player.menu.total);
    expect(later.pick("Next level").game).toEqual(player.pick("Next level").game);
  });

  test("is the game last played, even with the clock set back, and is gone once that is over", () => {
    const player = new Player().start("mode=net&seed=a").click(0).press("back");
    player.host.epoch -= 1e9;
    expect(player.start(TAP).click(0).press("back").item("Continue").detail).toBe("Tap 4x4, easy");
    expect(player.pick("Continue", "Resume").solve().press("back").item("Continue").detail).toBe("Net 7x7, easy");
  });
});

describe("results", () => {
  test("only a better one is a new best, and assisted ones are kept apart", () => {
    const player = new Player();
    const records = [9, 12, 7].map((seconds) => solveIn(player, seconds, seconds).menu.highlights.best);
    expect(records).toEqual([false, false, true]);
    player.start(TAP).press("hint").wait(1000).solve();
    expect(bestTimes(player.another())).toEqual([
      [1, true],
      [7, false],
    ]);
  });

  test("every unfinished game stays", () => {
    const player = new Player();
    for (let games = 0; games < 24; games++) player.start(`mode=net&size=3x3&seed=${games}`).click(0, "lock");
    expect(player.press("back").another().app.profile.unfinished()).toHaveLength(24);
  });

  test("Recent rolls at 200, past a best's replay and whatever was imported, which pushes nothing out", () => {
    const player = solveIn(new Player(), 1);
    const { profile } = player.app;
    const [best] = profile.recent();
    const finish = (into, count, name) => {
      const game = { ...profile.load(best.id), request: { mode: "tap", seed: name, custom: true } };
      for (let at = 0; at < count; at++) into.finish({ id: name + at }, { ...game, playedAt: game.playedAt + at });
    };
    const ids = () =>
      player
        .another()
        .app.profile.recent()
        .map(({ id }) => id);
    const other = new Player().app.profile;
    finish(profile, 200, "own");
    finish(other, 200, "other");
    const own = ids();
    expect([own.length, own.at(-1)]).toEqual([200, "own0"]);

    profile.import(other.export());
    expect(ids()).toEqual(expect.arrayContaining(own));
    finish(profile, 1, "last");
    expect([ids().length, profile.load("own0"), profile.load(best.id).id]).toEqual([400, undefined, best.id]);
  });
});

describe("two tabs", () => {
  test("keep each other's results and settings, though neither hears of the other", () => {
    const one = new Player();
    const other = one.another();
    one.start("mode=rush&seed=a");
    solveIn(other.pick("Settings", "High contrast"), 3);
    one.loseNarrowly().press("back").pick("Settings", "Untimed");
    const { app } = one.another();
    expect(
      app.profile
        .bests()
        .map(({ title }) => title)
        .sort(),
    ).toEqual(["Rush", "Tap 4x4, easy"]);
    expect(app.settings).toMatchObject({ contrast: true, untimed: true });
  });

  test("an idle one writes nothing over a game that has gone on in the other", () => {
    const idle = new Player().start(TAP).click(0).press("pause").wait(400);
    const busy = idle.another().pick("Continue", "Resume").click(1).click(2).press("back");
    const before = texts(busy);
    idle.app.refresh();
    idle.wait(5000).app.suspend();
    expect(texts(idle.pick("Main menu"))).toEqual(before);
  });

  test("a game that goes on in both becomes two, and a restart in one drops only its own", () => {
    const one = new Player().start("mode=rush&seed=a").click(0).press("pause").wait(400);
    const other = one.another().pick("Continue", "Resume").click(1).press("back");
    one.pick("Resume").click(2).wait(400);
    const laid = ({ app: { profile } }) =>
      profile.unfinished().map(({ id }) => profile.load(id).replay.rounds[0].commands[1].command.square);
    expect(laid(other.another())).toEqual([2, 1]);
    expect(laid(one.press("restart", "yes").another())).toEqual([1]);
  });

  test("Continue says so if the other has finished the game", () => {
    const one = new Player().start(TAP).click(0).press("back");
    expect(one.labels).toContain("Continue");
    one.another().pick("Continue", "Resume").solve();
    expect(one.pick("Continue").app.notice).toBe("That game is no longer there to continue.");
    expect(one.labels).not.toContain("Continue");
  });
});

describe("export and import", () => {
  const exported = (player) => player.press("back").pick("Games", "Export").host.files.get("spillway-profile.json");

  test("merge either way round to the better of each, and a second import changes nothing", () => {
    const web = solveIn(new Player(), 9).start("mode=rush&seed=a").loseNarrowly().start("mode=net&seed=a").click(0);
    const terminal = solveIn(new Player({ face: "terminal" }), 4)
      .start("mode=rush&seed=a")
      .wait(9000)
      .letRun();
    const [fromWeb, fromTerminal] = [web, terminal].map(exported);
    const merged = [web.open(fromTerminal), terminal.open(fromWeb)].map((player) => player.another().app.profile);
    for (const profile of merged) {
      expect(profile.bests().map(({ id }) => profile.load(id).replay.result)).toEqual(
        expect.arrayContaining([expect.objectContaining({ score: 50 }), expect.objectContaining({ ticks: 480 })]),
      );
      expect([profile.recent().length, profile.unfinished().length]).toEqual([4, 1]);
    }
    const before = texts(web);
    expect(texts(web.open(fromTerminal).open(fromWeb))).toEqual(before);
  });

  test("an old export does not set a game back, and a newer one brings it on", () => {
    const player = new Player().start(TAP).click(0);
    const old = exported(player);
    const copy = new Player().open(old);
    const newer = exported(player.press("back").pick("Continue", "Resume").click(1));
    for (const each of [player.open(old), copy.open(newer)]) {
      expect(each.another().pick("Continue").replay.rounds[0].commands).toHaveLength(2);
    }
  });

  test("a puzzle played on in both is kept twice, the player is told, and each copy can then go on", () => {
    const here = new Player().start(TAP).click(0);
    const there = new Player().open(exported(here)).pick("Continue", "Resume").click(1);
    here.press("back").pick("Continue", "Resume").click(2).click(3).wait(500);
    expect(here.open(exported(there)).app.notice).toMatch(/Added 1 game\. 1 had gone another way here, so both/);
    there.press("back").pick("Continue", "Resume").click(4).click(5);
    expect(here.open(exported(there)).app.notice).toMatch(/imported\. Brought 1 of your games/);
    expect(here.open(exported(there.press("back"))).app.notice).toMatch(/nothing new/);
    const moves = here.app.profile.unfinished().map(({ result }) => result.score);
    expect(moves.sort()).toEqual([3, 4]);
  });

  test("a game that could not be imported is set aside, and not exported", () => {
    const player = new Player().start(TAP).click(0).start("mode=net&seed=a").click(0).press("back");
    const { store } = player.host;
    for (const key of store.keys()) store.write(key, store.read(key).replace("mode: tap", "mode: top"));
    expect(new Player().app.profile.import(player.another().app.profile.export()).games).toBe(1);
  });

  test("one game finished in two ways is kept as both", () => {
    const player = new Player().start(TAP).wait(1000).click(0);
    player.app.session.save();
    const copy = new Player().open(exported(player));
    player.press("back").pick("Continue", "Resume").wait(8000).solve();
    const { profile } = player.open(exported(copy.pick("Continue", "Resume").wait(2000).solve())).app;
    expect(profile.recent()).toHaveLength(2);
    expect(profile.load(profile.bests()[0].id).replay.result.ticks).toBe(360);
  });
});

test("a board that is known is not mistaken for one with the same ground and another tray or deal", () => {
  const { boards } = new Player().app.profile;
  const route = (tray) => ({ board: readBoard(`mode: route\ntray: ${tray}\nd: drain west\n>...\n.#.d`), deal: 0 });
  const dealt = (...list) => ({ board: readBoard(">..."), deal: { lists: [list] } });
  boards.remember({ assisted: true, rounds: [route("─ ─ ┐ └"), dealt(5, 10)] });
  const starts = [route("┐ └ ─ ─"), route("─ ┐ └"), dealt(5, 10), dealt(10, 5)];
  expect(starts.map((start) => boards.recall(start))).toEqual(["helped", undefined, "helped", undefined]);
});
