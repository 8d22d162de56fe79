import { describe, expect, test } from "vitest";
import { requestFor } from "../../catalog/boards.ts";
import { boardFor } from "../../catalog/making.ts";
import { findCode, writeCode } from "../../formats/links/link.ts";
import { readFragment } from "../../formats/links/opened.ts";
import { Match } from "../../game/match.ts";
import { startOf } from "../../game/replay.ts";
import { standingLine } from "../../messages/records.ts";
import { headingOf } from "../../messages/titles.ts";
import { finish } from "../../pipes/work.ts";
import { Player } from "../app.testing.ts";
import { canBeRaced } from "../menus/challenge.ts";

const LEVEL = "target: 2\nfuse: 2\npace: 1\n>---..";

/** Sends the game on the result card, and returns the link. */
function sent(player, name, ...way) {
  player
    .wait(1000)
    .pick(...(way.length > 0 ? way : ["Share", "A challenge"]))
    .app.enter(name);
  return player.pick("Make the challenge").host.clipboard;
}

/** A challenge after someone has changed what is inside it. */
function forged(link, change) {
  const { challenge } = findCode(link);
  return writeCode({ challenge: { ...challenge, attempt: change(challenge.attempt) } });
}

test("a challenge made from today's Daily warns whoever has yet to play it, and offers that first", () => {
  const ann = new Player().pick("Daily", "Tap").wait(2000).solve();
  const link = sent(ann, "Ann");
  const bob = new Player().open(link);
  expect([bob.labels[0], bob.menu.text.join()]).toEqual(["Play the Daily first", expect.stringMatching(/assisted/)]);
  expect(bob.pick("Play the Daily first", "Tap").solve().open(link).labels[0]).toBe("Race");
});

test("a race that is won within a second says by how much", () => {
  const link = sent(new Player().start("mode=tap&seed=close&size=4x4").wait(2100).solve(), "Ann");
  const { menu } = new Player().open(link).pick("Race").wait(2600).solve();
  expect([menu.title, menu.text[0]]).toEqual(["Ann wins", "By 0.50 s."]);
});

describe("a Rush challenge", () => {
  const ann = new Player().pick("Settings", "Untimed", "Back").start("mode=rush&seed=race").layWell().letRun();
  ann.wait(1000).pick("Next level").letRun();
  const { rounds, result } = ann.replay;
  const link = sent(ann, "Ann");

  test("holds the whole run, and shows the sender's settings without passing them on", () => {
    const bob = new Player({ face: "terminal" }).open(link);
    expect(bob.menu).toMatchObject({
      title: "Ann challenges you",
      total: ["To beat", result.score.toLocaleString("en")],
      text: expect.arrayContaining([expect.stringMatching(/^Ann: .*Untimed/)]),
    });
    bob.pick("Race").layWell().letRun().wait(1000).pick("Next level");
    const starts = (played) => played.map(({ board, deal, untimed }) => ({ board, deal, untimed }));
    expect(starts(bob.replay.rounds)).toEqual(starts(rounds).map((start) => ({ ...start, untimed: undefined })));
    expect([bob.app.settings.untimed, bob.replay.assisted]).toEqual([false, false]);
  });

  test("goes on past the sender's last level, where the ghost keeps its score and has no line", () => {
    const bob = new Player().open(link).pick("Race");
    for (const _ of rounds) bob.layWell().letRun().wait(1000).pick("Next level");
    expect([bob.stat("Level"), bob.stat("Ann"), bob.app.scene.line]).toEqual([
      "3",
      result.score.toLocaleString("en"),
      undefined,
    ]);
    expect([bob.letRun().menu.title, bob.menu.items[0].label]).toEqual(["You beat Ann", "Send it back"]);
    expect(bob.app.profile.bests()).toEqual([]);
  });
});

test("a ghost's score and line keep step with the clock, and come back with a saved game", () => {
  const link = sent(new Player().open(LEVEL).letRun(), "Ann");
  const bob = new Player().open(link).pick("Race").click(5);
  // Ann released at once, for 50 points, and then a pipe filled each second.
  const lengths = [1000, 3500].map((time) => bob.wait(time).app.scene.line.length);
  expect([lengths, bob.stat("Ann")]).toEqual([[0, 3], "250"]);
  bob.app.suspend();
  expect(bob.another().pick("Continue", "Resume").stat("Ann")).toBe("250");
});

test("a saved race whose ghost is damaged goes on alone, and says why", () => {
  const link = sent(new Player().open(LEVEL).letRun(), "Ann");
  const bob = new Player().open(link).pick("Race").click(5);
  bob.app.suspend();
  const { store } = bob.host;
  for (const key of store.keys()) store.write(key, store.read(key).replace(/("challenge": ?"[^"]+)[^"]{8}"/, '$1"'));
  const back = bob.another().pick("Continue", "Resume");
  expect([back.app.notice, back.stat("Ann")]).toEqual([expect.stringMatching(/ghost .* is damaged/), undefined]);
  expect(back.replay.rounds).toEqual(bob.replay.rounds);
});

test("the result says who won, and is sent back", () => {
  const ann = new Player().open(LEVEL).letRun();
  const bob = new Player().open(sent(ann, "Ann")).pick("Race").wait(2100).letRun();
  expect([bob.menu.title, bob.menu.items[0].label]).toEqual(["Ann wins", "Try again"]);
  expect(ann.open(sent(bob, "Bob", "Send it back")).menu.title).toBe("Ann beat Bob");
  expect(bob.press("back", "back").pick("Try again").letRun().menu.title).toBe("A dead heat");
});

test("a puzzle's ghost shows how far it has got, and nothing of the solution", () => {
  const ann = new Player().open("mode: net\n╷│╷");
  ann.wait(2000).click(0, "other").wait(2000).click(1).wait(2000).click(2).wait(2000);
  const bob = new Player().open(sent(ann, "Ann"));
  expect(bob.labels).toEqual(["Race", "Back"]);
  const { board } = bob.pick("Race").app.scene;
  expect([1000, 2000, 2000, 2000].map((time) => bob.wait(time).stat("Ann"))).toEqual(["0%", "33%", "66%", "0:06"]);
  expect(bob.app.scene.board).toBe(board);
  expect(bob.solve().menu.title).toBe("Ann wins");
});

test("a ghost's result is worked out, not believed, and its name stays text", () => {
  const ann = new Player().open(LEVEL).letRun();
  const { score } = ann.replay.result;
  const link = forged(sent(ann, "Ann"), ({ replay }) => ({
    name: "\x1b[2J<b>\nAnn of the very long name",
    replay: { ...replay, result: { ...replay.result, score: 999_999 } },
  }));
  const { title, text } = new Player().open(link).menu;
  expect(text[1]).toContain(`: ${score} points.`);
  expect(title).toMatch(/^\P{Cc}{16} challenges you$/u);
});

test("the speed shown is the one that was played at", () => {
  const ann = new Player();
  ann.app.profile.change({ speed: 50 });
  ann.open(LEVEL).letRun().app.profile.change({ speed: 100 });
  const bob = new Player().open(sent(ann, ""));
  expect([bob.menu.text[1], bob.pick("Race").app.session.speed]).toEqual([
    expect.stringMatching(/^Your friend: .*\(50% speed\)/),
    100,
  ]);
});

test("a player races their own best from the records", () => {
  const player = new Player().start("mode=tap&size=4x4").wait(9000).solve().press("back").pick("Records");
  player.pick("Tap 4x4, easy");
  player.pick(player.labels[0], "Race this game's ghost");
  expect(player.solve().menu.title).toBe("You beat your ghost");
});

test("an unfinished game cannot be sent as a challenge", () => {
  expect(new Player().open(LEVEL).press("pause").pick("Share").labels).not.toContain("A challenge");
});

test("Games says whom a race was against and who won, and offers the answer", () => {
  const ann = new Player().open(LEVEL).letRun();
  const bob = new Player().open(sent(ann, "Ann")).pick("Race").click(5);
  bob.app.suspend();
  expect(bob.another().pick("Games", "Unfinished").menu.items[0].detail).toMatch(/^Racing Ann · /);
  const later = bob.pick("Resume").wait(2100).letRun().another().pick("Games", "Recent");
  expect(later.menu.items[0].detail).toMatch(/^Lost to Ann · /);
  later.pick(later.labels[0]);
  expect(ann.open(sent(later, "Bob", "Send it back")).menu.title).toBe("Ann beat Bob");
});

test.each([
  ["", "", "You beat your friend"],
  ["", "Bob", "You beat Bob"],
  ["Sam", "Sam", "You beat Sam"],
  ["Ann", "", "Ann beat your friend"],
])("an answer to %j from %j is headed %j", (first, second, title) => {
  const ann = new Player().open(LEVEL).letRun();
  const bob = new Player().open(sent(ann, first)).pick("Race").wait(2100).letRun();
  expect(ann.open(sent(bob, second, "Send it back")).menu.title).toBe(title);
});

test("a friend who is called what a player's own ghost is can still be answered", () => {
  const link = sent(new Player().open(LEVEL).letRun(), "your ghost");
  expect(new Player().open(link).pick("Race").letRun().labels).toContain("Send it back");
});

test("both ends are told what decides a race", () => {
  const ann = new Player().start("mode=tap&size=4x4").solve();
  const link = sent(ann, "Ann");
  for (const { menu } of [ann.press("back"), new Player().open(link)])
    expect(menu.text.join()).toContain("quicker time wins");
});

test.each(["mode=rush&players=against", "mode=duel&rival=friend"])(
  "%s is between two, and is no challenge",
  (fragment) => {
    const request = requestFor(fragment.includes("duel") ? "duel" : "rush", "a", readFragment(fragment).options);
    const { board } = finish(boardFor(request));
    const match = new Match(headingOf(request, board), startOf(board, "a"));
    while (!match.over) match.advance(1200);
    const replay = match.replay();
    expect(canBeRaced({ request, replay })).toBe(false);
    expect(new Player().open(writeCode({ challenge: { attempt: { name: "Ann", replay } } })).labels).toEqual([
      "Watch Ann",
      "Back",
    ]);
    const result = { outcome: "lost", score: 0, ticks: 1200 };
    expect(standingLine({ request, result, against: request.kind === "against" }, true)).toBe("Player 2 won in 0:10");
  },
);
