import { describe, expect, test } from "vitest";
import { writeBoard } from "../../formats/boards/boards.ts";
import { edited, fixture } from "../../formats/saves/document.testing.ts";
import { StoreFull } from "../../profile/store.ts";
import { memoryStore, Player } from "../app.testing.ts";

const TAP = "mode=tap&size=4x4&seed=a";
const pastLevelOne = (player) => player.layWell().letRun().pick("Next level");
const idsOf = (games) => games.map(({ id }) => id);

test("fewer stars won without help do not take away more won with it", () => {
  const stars = [3, 1].map((stars) => ({ level: 2, stars, assisted: stars === 3 }));
  const player = new Player().open(edited("profile.json", (json) => Object.assign(json, { stars })));
  expect(player.app.profile.stars(2)).toEqual({ stars: 3, assisted: true });
});

describe("Restart", () => {
  test("records a run's score, and says so first", () => {
    const player = pastLevelOne(new Player().start("mode=rush&seed=a"));
    const { score } = player.replay.result;
    expect(player.press("restart").menu.text[0]).toMatch(/goes into your records/);
    const { profile } = player.press("yes").app;
    expect([profile.bests()[0].result.score, profile.unfinished(), player.replay.result.score]).toEqual([score, [], 0]);
  });

  test.each([
    ["mode=rush&seed=a", true],
    ["mode=campaign&level=2", false],
  ])("of %s stays assisted only if it keeps the deal", (link, assisted) => {
    const player = new Player().start(link).press("hint");
    expect([player.replay.assisted, player.press("restart").replay.assisted]).toEqual([true, assisted]);
  });

  test("of a Daily makes that try the result, and the next one practice", () => {
    const player = new Player().pick("Daily", "Rush").click(0).press("restart", "yes");
    expect(player.app.notice).toMatch(/^Practice/);
    pastLevelOne(player).letRun();
    const { profile, session } = player.app;
    expect([profile.daily("rush", "2026-03-14").score, profile.bests(), session.booking.newBest]).toEqual([
      0,
      [],
      false,
    ]);
  });
});

describe("a game left alone", () => {
  test("does not take Continue from another tab, and still keeps its clock", () => {
    const idle = new Player().start("mode=net&seed=a").click(0).wait(1000);
    const busy = idle.another().start(TAP).click(0).wait(1000);
    const stored = () => idle.host.store.keys().map(idle.host.store.read);
    const before = stored();
    expect(idle.wait(5000) && stored()).toEqual(before);
    idle.press("back");
    const games = busy.another().app.profile.unfinished();
    expect(games.map(({ request, result }) => `${request.mode} ${result.ticks}`)).toEqual(["tap 36", "net 720"]);
  });

  test.each(["rush", "campaign&level=2", "tap", "net", "route"])("is not kept if it is a %s with no move", (mode) => {
    expect(new Player().start(`mode=${mode}`).wait(3000).press("back").app.profile.unfinished()).toEqual([]);
  });

  test("is kept if it is a Daily, so that its clock cannot be started over", () => {
    const player = new Player().pick("Daily", "Tap").wait(3000).press("back");
    expect(player.another().pick("Daily", "Tap").game.tick).toBe(360);
  });
});

describe("an import", () => {
  test("into full storage says that it was not stored", () => {
    const write = () => {
      throw new StoreFull();
    };
    const player = new Player({ store: { ...memoryStore(), write } }).open(fixture("profile.json"));
    expect(player.heard).toMatch(/could not all be stored/);
    expect(player.heard).not.toMatch(/imported/);
  });

  test("does not bring back as unfinished a game that has since been finished", () => {
    const player = new Player().start(TAP).click(0).wait(1000);
    const { profile } = player.app;
    const [old, [id]] = [profile.export(), idsOf(profile.unfinished())];
    expect(player.wait(9000).solve().open(old).app.profile.unfinished()).toEqual([]);
    expect(idsOf(new Player().open(old).app.profile.unfinished())).toEqual([id]);
  });
});

test("Untimed is no part of the board: it is saved with the game, but neither shared nor restarted", () => {
  const player = new Player();
  player.app.profile.change({ untimed: true });
  player.open("fuse: 3\n>....").click(4).wait(5000).press("pause").pick("Share", "This board");
  expect(player.another().pick("Continue", "Resume").wait(5000).game.phase).toBe("waiting");
  expect(writeBoard(new Player().open(player.host.clipboard).game.level)).toMatch("fuse: 3");
  player.app.profile.change({ untimed: false });
  expect(player.press("back", "back").pick("Restart", "Restart").wait(3500).game.phase).not.toBe("waiting");
});

test("lasting storage is asked for once there is progress, and a refusal is passed on", () => {
  let asked = 0;
  const persist = (refused) => ++asked && refused();
  const player = new Player({ persist }).start(TAP).solve();
  expect(asked).toBe(0);
  expect(player.start(TAP).wait(1000).solve().app.notice).toMatch(/may erase your progress.*Export/);
});

test("a draft is progress too, and where an installed app starts empty the player hears of it first", () => {
  const player = new Player({ persist: (refused) => refused(), installsApart: true }).start("mode=editor");
  player.app.edit(({ draft }) => draft.rename("Mine"));
  expect(player.wait(500).app.notice).toMatch(/may erase your progress and drafts.*Home Screen starts empty/);
  const later = player.another({ installsApart: true }).pick("Games", "Before you install", "Export");
  expect(JSON.parse(later.host.files.get("spillway-profile.json")).packs[0].name).toBe("Mine");
});

test("a link is not called copied when the clipboard refused", () => {
  const player = new Player({ copy: (_, done) => done(false) }).start(TAP).press("pause").pick("Share", "This board");
  expect(player.menu).toMatchObject({ title: "Link not copied", copyable: expect.stringContaining("#sw3B") });
});

test("a board with no tiles is not played", () => {
  expect(new Player().open("3x3:000000000").menu.text).toEqual([expect.stringMatching(/has no tiles/)]);
});

test("a game saved by Simon Tatham's Net goes on from where it was, and can be undone", () => {
  const player = new Player().open(fixture("../tatham/plain.sav")).wait(500);
  const later = player.another().pick("Continue", "Resume");
  expect([later.stat("Moves"), later.stat("Locked")]).toEqual(["6", "1"]);
  expect(later.press("undo", "undo", "undo").stat("Moves")).toBe("4");
});
