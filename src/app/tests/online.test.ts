import { describe, expect, it } from "vitest";
import { RIVALS } from "../../catalog/rivals.ts";
import { readReplay, writeReplay } from "../../formats/saves/replay.ts";
import { Match } from "../../game/match.ts";
import { duelController } from "../../game/programs.ts";
import { RivalBot } from "../../laying/duel/rival.ts";
import { refusalAt } from "../../laying/game.ts";
import { ONLINE, ONLINE_PLAY } from "../../messages/online.ts";
import { DENIALS } from "../../messages/refusals.ts";
import { BotPool } from "../../online/hosting.ts";
import { Twin } from "../../online/twin.testing.ts";
import { Player } from "../app.testing.ts";
import { gameEventsIn } from "../services/outbox.ts";

/** Someone at a face whose clock is the twin's, with a frame every 50 ms. */
function visitor(twin, name, { trip = 150, jitter = 50, tab = name, ...own } = {}) {
  const network = twin.network({ player: name, trip, jitter });
  const server = { address: "https://example.com", tab: () => tab, newToken: () => name, network: () => network };
  const later = (call, milliseconds) => twin.at(twin.time + milliseconds, call);
  const player = new Player({ server, clock: () => twin.time, later, ...own });
  player.app.profile.change({ name });
  twin.every(50, () => {
    if (player.hidden) return;
    player.app.update();
    player.listen();
  });
  return Object.assign(player, { network });
}

/** Ann makes a room and steps through its games so many times, and Bob follows her link. */
function meet(seed, steps = 0) {
  const twin = new Twin(seed);
  const ann = visitor(twin, "Ann").pick("Online", ONLINE.friends.label);
  twin.pass(1500);
  const link = ann.pick("Invite").menu.copyable;
  ann.pick("Back", "Game", ...Array(steps).fill("Game"), "Back");
  const bob = visitor(twin, "Bob").open(link);
  twin.pass(1500);
  return { twin, ann, bob, link };
}

function begin(twin, ...players) {
  for (const player of players) player.pick("Ready");
  twin.until(() => players.every(({ app }) => app.screen.kind === "play"), 2000);
  twin.pass(3200);
}

it.each([
  ["click", (app, at) => app.presses.admitsClick({ at, x: 0, y: 0, button: 0 }) && app.choose(0)],
  ["Enter", (app, at) => app.presses.key({ key: "Enter", at }) === "enter" && app.act("enter")],
])("a double %s on Ready leaves the player ready", (_, press) => {
  const { twin, bob } = meet(1);
  const labels = [280, 1000, 1000].map((pause) => {
    press(bob.app, twin.time);
    twin.pass(pause);
    return bob.labels[0];
  });
  expect(labels).toEqual(["Hold on", "Hold on", "Ready"]);
});

const results = (twin, ...players) => twin.until(() => players.every(({ app }) => app.screen.kind === "result"));
const seatOf = ({ app }) => app.session.seat.number;

/** Clicks where a quick and careless bot would, until the game is over. */
function duel(twin, player) {
  const { match } = player.app.session;
  const bot = duelController((dice) => new RivalBot({ ...RIVALS[0].style, slips: 25 }, dice), seatOf(player), "hand");
  const act = () => {
    const { wait, command } = bot.decide(match);
    if (command?.type === "lay") player.click(command.square);
    else if (command) player.press("enter");
    if (!match.over) twin.at(twin.time + Math.max(10, (wait * 1000) / 120), act);
  };
  act();
}

/** Both press the end of the line, so that they often want the same square. */
function share(twin, player) {
  const { match } = player.app.session;
  const act = () => {
    if (match.over) return;
    const { game, outlook } = player.app.scene;
    if (game.laid < 25)
      player.click(refusalAt(game, outlook.stop.square) ? twin.random.below(70) : outlook.stop.square);
    twin.at(twin.time + 400 + twin.random.below(600), act);
  };
  act();
}

describe("two players and a late watcher, over a slow link", () => {
  const games = [
    ["a duel", 0, duel, 3],
    ["a board together", 1, share, 6],
    ["a board against each other", 2, share, 6],
  ];
  it.each(games)("end %s with one replay, each seeing it from their own seat", (name, steps, play, seeds) => {
    for (let seed = 0; seed < seeds; seed++) {
      const { twin, ann, bob, link } = meet(`${name} ${seed}`, steps);
      begin(twin, ann, bob);
      for (const player of [ann, bob]) play(twin, player);
      twin.pass(5000);
      const cy = visitor(twin, "Cy").open(link);
      twin.pass(2000);
      const all = [ann, bob, cy];
      const names = all.map(({ app }) => app.status.scoreboard.contenders.map((contender) => contender.name).join());
      expect(names).toEqual(["You,Bob", "You,Ann", "Ann,Bob"]);
      expect(all.map(({ app }) => app.scene.seat)).toEqual([0, 1, 0]);
      results(twin, ...all);
      const [{ replay }] = twin.stored;
      expect(replay.rounds[0].commands.length).toBeGreaterThan(5);
      for (const player of all) expect(writeReplay(player.replay)).toBe(writeReplay(replay));
      // An end that was only predicted is never sounded.
      const ends = gameEventsIn(ann.events).filter(({ type }) => type === (steps > 0 ? "leaked" : "round-ended"));
      expect(ends.length).toBe(steps > 0 ? 1 : ann.game.winners.length);
    }
  });
});

describe("a game online", () => {
  it("shows a piece with the press, counts down first, and never pauses", () => {
    const { twin, ann, bob } = meet("press");
    for (const player of [ann, bob]) player.pick("Ready");
    twin.pass(1500);
    const square = ann.app.scene.outlook.stop.square;
    expect([ann.app.status.scoreboard.banner.text, ann.click(square).app.scene.game.laid]).toEqual(["2", 0]);
    twin.pass(2500);
    expect(ann.click(square).app.scene.game.laid).toBe(1);
    ann.app.suspend();
    expect(ann.app.screen.kind).toBe("play");
    const { tick } = ann.press("back").game;
    twin.pass(1000);
    expect(ann.game.tick - tick).toBeGreaterThan(100);
    expect(ann.menu.text).toEqual([ONLINE_PLAY.goesOn]);
    expect(ann.app.profile.unfinished()).toEqual([]);
  });

  it("goes on in a hidden tab, goes into Games, and leads to a rematch in one press each", () => {
    const { twin, ann, bob } = meet("rematch");
    begin(twin, ann, bob);
    for (const player of [ann, bob]) player.click(player.app.scene.outlook.stop.square);
    twin.pass(1000);
    ann.hidden = true;
    bob.press("pause").pick("Give up");
    results(twin, bob);
    ann.hidden = false;
    results(twin, ann);
    expect([ann.menu.title, bob.menu.title]).toEqual(["You win!", "Ann wins!"]);
    expect(bob.menu.total).toEqual(["Games won", "0 – 1"]);
    const first = bob.app.session;
    begin(twin, ann, bob);
    expect(bob.app.session).not.toBe(first);
    const later = bob.another();
    const [kept] = later.app.profile.recent();
    later.app.openWith(() => ({ kind: "replay", replay: later.app.profile.load(kept.id).replay }));
    expect([kept.request.outcome, later.app.scene.seat]).toEqual(["lost", 1]);
    expect(later.app.status.scoreboard.contenders.map(({ name }) => name)).toEqual(["Bob", "Ann"]);
  });

  it("says when the link is lost, on both sides, and when the server has died", () => {
    const { twin, ann, bob } = meet("drop");
    begin(twin, ann, bob);
    bob.network.cut(5000);
    twin.pass(4500);
    expect([ann.app.status.prompt, bob.app.status.prompt]).toEqual([ONLINE_PLAY.away("Bob"), ONLINE_PLAY.noMoves]);
    expect(bob.click(bob.app.scene.outlook.stop.square).app.scene.game.laid).toBe(0);
    twin.crash();
    results(twin, ann, bob);
    expect(bob.menu.text[0]).toMatch(/server stopped.*void/);
    expect(bob.app.profile.recent()).toEqual([]);
  });

  it("gives a race no help, and shows a watcher only progress", () => {
    const { twin, ann, bob, link } = meet("race", 4);
    const cy = visitor(twin, "Cy").open(link);
    begin(twin, ann, bob);
    ann.press("hint", "check", "reveal").click(0);
    expect([ann.app.scene.hint, ann.app.status.assisted]).toEqual([undefined, false]);
    expect(ann.app.status.buttons.map(({ action }) => action)).not.toContain("hint");
    twin.pass(1000);
    bob.solve();
    results(twin, ann, bob);
    expect([cy.app.scene, cy.menu.rows.length]).toEqual([undefined, 3]);
    expect(cy.menu.rows[1][1]).toMatch(/^0:0\d.*1 win/);
    expect(bob.menu.title).toBe("You win!");
  });

  it("passes on a phrase, unless talk is muted", () => {
    const { twin, ann, bob } = meet("talk");
    ann.pick("Say something", "Good luck!");
    twin.pass(2000);
    expect(bob.app.notice).toContain("Ann: Good luck!");
    bob.pick("Say something", "Hear others", "Back");
    ann.pick("Say something", "Oops!");
    twin.pass(500);
    expect(bob.app.notice ?? "").not.toContain("Oops");
  });
});

describe("a room of many", () => {
  it("says so when the server has no bots to spare", () => {
    const { twin, ann, bob } = meet("crowd");
    twin.host.bots = new BotPool(1);
    ann.pick("Game", "Seats", "Seats", "Fill the seats with bots");
    twin.pass(1000);
    expect(bob.menu.text[0]).toContain("Too many of the server's bots are playing in other rooms.");
  });

  it("plays Last one dry with bots in the free seats, as one recording that replays from any seat", () => {
    const { twin, ann, bob } = meet("crowd");
    ann.pick("Game", "Seats", "Seats", "Fill the seats with bots");
    twin.pass(1000);
    expect(bob.menu.portraits.map(({ rung }) => rung)).toEqual([undefined, undefined, 1, 2]);
    begin(twin, ann, bob);
    ann.click(ann.app.scene.outlook.stop.square).press("nextTarget");
    const { contenders } = ann.app.status.scoreboard;
    expect(contenders.map(({ name }) => name)).toEqual(["You", "Bob", "Drip (bot)", "Puddle (bot)"]);
    expect(contenders.map(({ rung }) => rung)).toEqual([undefined, undefined, 1, 2]);
    expect(contenders.filter(({ targeted }) => targeted).length).toBe(1);
    twin.until(() => bob.app.status.scoreboard.contenders[0].place);
    expect(bob.app.status.prompt).toMatch(/You are out/);
    results(twin, ann, bob);
    expect(bob.menu.rows.at(-1)[0]).toBe("4. You");
    const replay = readReplay(writeReplay(twin.stored[0].replay));
    expect(Match.from(replay).replay()).toEqual(replay);
    const viewer = new Player();
    viewer.app.navigation.watch(replay, { seat: 2 });
    expect(viewer.app.status.scoreboard.contenders[0].name).toBe("Drip (bot)");
  });

  it("races on the host's own pack in turn, on a projector, and saves standings in which no name is a formula", () => {
    const twin = new Twin("class");
    const host = visitor(twin, "Teacher", { can: new Set(["poster"]) }).start("#room=class");
    twin.pass(1500);
    host
      .pick("Game", "Your own boards")
      .open("pack: Homework\n\nmode: net\n╷┌\n╷┘\n---\nmode: net\n╶┐\n╶┘\n---\nmode: net\n╶┌\n╶┘\n");
    expect(host.app.notice).toMatch(/Left out 1 board/);
    host.pick("Back", "More", "Show on a projector");
    twin.pass(500);
    const [ann, bob] = ['=1+1;@"x', "Bob"].map((name, at) =>
      visitor(twin, name, { tab: `tab${at}` }).start("#room=class"),
    );
    twin.pass(1500);
    expect(ann.menu.text[0]).toMatch(/^Homework, board 1 of 2/);
    begin(twin, ann, bob);
    bob.click(0);
    twin.pass(500);
    expect([host.app.scene, host.app.visit.poster.heading]).toEqual([undefined, "Net race"]);
    ann.click(0);
    twin.pass(500);
    bob.press("pause").pick("Leave");
    results(twin, ann);
    expect(host.menu.text[0]).toMatch(/^Homework, board 2 of 2/);
    host.pick("More", "Standings", "Save the standings");
    expect(host.host.files.get("spillway-standings.csv")).toBe(
      `\ufeffPlace,Name,Points,Wins,Games\r\n1,"'=1+1;'@""x",1,1,1\r\n2,"Bob",0,0,1\r\n`,
    );
  });
});

describe("going online", () => {
  it("offers a bot after 15 seconds alone, and goes on looking while it is played", () => {
    const twin = new Twin();
    const ann = visitor(twin, "Ann").pick("Online", "Quick match");
    twin.pass(14_000);
    expect(ann.labels).toEqual(["Cancel"]);
    twin.pass(2000);
    ann.pick("Play Drip, a bot");
    twin.until(() => ann.app.session);
    visitor(twin, "Bob").pick("Online", "Quick match");
    twin.until(() => ann.app.session?.request.kind === "online", 3000);
    expect(ann.app.profile.unfinished()).toEqual([]);
  });

  it("leaves the room when the player goes back", () => {
    const { twin, ann, bob } = meet("leave");
    bob.press("back");
    twin.pass(1000);
    expect([ann.menu.rows.length, bob.app.visit]).toEqual([1, undefined]);
  });

  it("says in a sentence that the server is down, or that there is none", () => {
    const twin = new Twin();
    const ann = visitor(twin, "Ann");
    ann.network.cut(60_000);
    ann.start("#room=den");
    twin.pass(13_000);
    expect(ann.menu.text).toEqual([DENIALS.unreachable]);
    expect(new Player().start("#room=den").menu.text).toEqual([ONLINE.noServer]);
    expect(new Player().start("#room=a/b").menu.text[0]).toMatch(/letters, digits and hyphens/);
  });
});
