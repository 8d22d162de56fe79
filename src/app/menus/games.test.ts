import { describe, expect, test } from "vitest";
import { dailyNet } from "../../catalog/daily.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import { StoreFull } from "../../profile/store.ts";
import { memoryStore, Player } from "../app.testing.ts";

function withUnfinished(count, own) {
  const player = new Player(own);
  for (let game = 0; game < count; game++)
    player
      .start(`mode=${game % 4 ? "net" : "tap"}&size=5&seed=${game}`)
      .click(6)
      .click(7);
  return player.press("back");
}

test("a long list comes in pages, narrows to a mode, and many games are deleted at once", () => {
  const player = withUnfinished(24).pick("Games", "Unfinished");
  const games = () => player.labels.filter((label) => /5x5/.test(label)).length;
  expect([player.item("Page").value, games()]).toEqual(["1 of 2", 15]);
  expect([player.pick("Page").item("Page").value, games()]).toEqual(["2 of 2", 9]);
  player.pick("Delete games", "Show", "Mark all 18", "Net 5x5, easy", "Delete 17 marked", "Delete");
  const left = player.another().app.profile.unfinished();
  expect([
    player.menu.title,
    left
      .map(({ request }) => request.mode)
      .sort()
      .join(),
  ]).toEqual(["Unfinished", `net${",tap".repeat(6)}`]);
});

test("Recent says that it rolls", () => {
  const player = new Player().start("mode=tap&size=4&seed=a").solve().pick("Main menu", "Games", "Recent");
  expect(player.menu.text[0]).toMatch(/^The latest 200 games/);
});

test("when storage is full nothing goes, and the game offers Export and what could be cleared", () => {
  const roomy = memoryStore();
  let most = Number.POSITIVE_INFINITY;
  const write = (key, text) => {
    if (roomy.keys().length >= most) throw new StoreFull();
    roomy.write(key, text);
  };
  const player = withUnfinished(5, { store: { ...roomy, write } });
  const before = roomy.keys();
  most = before.length;
  player.start("mode=net&size=4&seed=new").click(5).wait(500);
  expect([player.app.notice, roomy.keys()]).toEqual([expect.stringMatching(/is full.*Nothing was removed/), before]);
  player.press("pause").pick("Storage is full", "Export");
  expect(JSON.parse(player.host.files.get("spillway-profile.json")).games).toHaveLength(6);
  player.pick("What could be cleared", "Tap 5x5, easy", "Net 5x5, easy", "Delete 2 marked", "Delete");
  expect([player.app.notice, player.another().app.profile.unfinished().length]).toEqual([
    expect.stringMatching(/room again/),
    4,
  ]);
});

describe("a board that is known sets no unassisted record", () => {
  const PEEK = "mode=net&size=5x5&seed=peek";
  const unassisted = ({ app }) => app.profile.bests().filter(({ assisted }) => !assisted).length;

  test("after its solution was shown, with no move made, and the link opened again", () => {
    const later = new Player().start(PEEK).press("reveal").another().start(PEEK);
    expect(later.app.notice).toMatch(/had help on this board/);
    expect([unassisted(later.solve()), later.app.profile.feats().size]).toEqual([0, 0]);
  });

  test("after it was finished, or watched to its end", () => {
    const first = new Player().start(PEEK).wait(9000).solve();
    const replay = writeReplay(first.replay);
    expect([
      first.start(PEEK).solve().replay.assisted,
      first.app.profile.bests().find(({ assisted }) => !assisted).result.ticks,
    ]).toEqual([true, 1080]);
    expect(unassisted(new Player().open(replay).start(PEEK).solve())).toBe(0);
  });

  test("when another tab shows the solution meanwhile, or the profile has moved", () => {
    const player = new Player().start(PEEK).click(0);
    const peeker = player.another().start(PEEK).press("reveal");
    expect(unassisted(player.solve())).toBe(0);
    expect(unassisted(new Player().open(peeker.app.profile.export()).start(PEEK).solve())).toBe(0);
  });

  test("when its own unfinished replay is studied with the clock stopped", () => {
    const player = new Player().start(PEEK).click(0);
    player.open(writeReplay(player.replay)).press("back").pick("Resume");
    expect(unassisted(player.solve())).toBe(0);
  });

  test("but going on with a saved game, or to a new deal, is no help", () => {
    const saved = new Player().start(PEEK).click(0).press("back").another().pick("Continue", "Resume");
    expect(unassisted(saved.solve())).toBe(1);
    expect(new Player().practised().start("mode=campaign&level=1").letRun().pick("Try again").replay.assisted).toBe(
      false,
    );
  });
});

describe("the Daily", () => {
  test("left open overnight starts nothing, and shows the new day; a late result says so", () => {
    const player = new Player().start("mode=daily");
    expect(player.menu.text[0]).toContain("14 March");
    player.host.day = { date: "2026-03-15", zone: 0 };
    player.pick("Tap");
    expect([player.app.session, player.app.notice, player.menu.text[0]]).toEqual([
      undefined,
      "A new day has begun.",
      expect.stringContaining("15 March"),
    ]);
    player
      .pick(
        player.labels.find((label) => label.includes("14 March")),
        "Tap",
      )
      .solve();
    expect(player.menu.text).toContain("Played late: it is marked so, and is no part of a streak.");
  });

  test("in a terminal, a Net that it cannot draw has a stand-in, which says so first and keeps the streak", () => {
    const days = Array.from({ length: 14 }, (_, day) => `2026-03-${10 + day}`);
    const date = days.find((day) => !["square", "hexagonal"].includes(dailyNet(day).grid ?? "square"));
    const player = new Player({ face: "terminal", day: { date, zone: 0 } }).start("mode=daily").pick("Net");
    expect(player.menu.text.join(" ")).toMatch(/only the page can draw.*keeps your streak/);
    expect(player.pick("Play the stand-in").game.board.grid.tiling).toBeUndefined();
    const { profile } = player.solve().app;
    expect([profile.streak("net", player.host.day), profile.daily("net", date).standIn]).toEqual([1, true]);
  });
});

test.each([
  ["made", (player) => player.start("mode=rush&players=against")],
  ["drawn", (player) => player.open("mode: rush\nplayers: against\nfuse: 1\n>...\n....\n")],
])("a game against each other on a %s board is listed by who won, not by one player's points", (_, start) => {
  const player = start(new Player());
  player.app.controls.seating.take(0, "left");
  player.app.controls.seating.take(1, "right");
  player.pick("Start").click(1).letRun().pick("Main menu", "Games", "Recent");
  expect(player.menu.items[0].detail).toMatch(/^(Player \d won in|Drawn after) /);
});
