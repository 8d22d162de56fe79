import { describe, expect, test } from "vitest";
import { fixture } from "../../formats/saves/document.testing.ts";
import { judgeDaily } from "../../server/daily/judge.ts";
import { Player } from "../app.testing.ts";

const ADDRESS = "https://example.com";
const ANN = { player: "ann", name: "Ann", rating: 1612.4, provisional: true, games: 2 };
const HISTORY = [
  { game: "g2", finished: 1.7e12, outcome: "won", rating: 1612.4, change: 150, rival: "Bob" },
  { game: "g1", finished: 1.6e12, outcome: "lost", rating: 1462.4, change: -37.6 },
];

/** A server that judges Dailies as the real one does, and gives the `answers` to anything else. */
function pretendServer(answers = {}) {
  const server = { address: ADDRESS, newToken: () => "secret", asked: [], tries: new Map(), down: false };
  const refuse = (refusal) => ({ status: 400, text: JSON.stringify({ refusal }) });
  const give = (value) => ({ status: 200, text: typeof value === "string" ? value : JSON.stringify(value) });
  server.http = async ({ method, path, body }) => {
    server.asked.push(`${method} ${path}`);
    if (server.down) throw new Error("no network");
    const known = answers[`${method} ${path}`];
    if (known) return give(known);
    const [, date, mode, mine] = /daily\/([\d-]+)\/(\w+)(\/mine)?/.exec(path) ?? [];
    if (!date) return refuse("unknown-player");
    if (method === "POST") {
      const { refusal, score } = judgeDaily({ date, mode, replay: body.replay });
      if (refusal) return refuse(refusal);
      server.tries.set(mode, { player: "me", name: body.name, game: mode, score, seconds: 9, place: 1, of: 1 });
    }
    const own = server.tries.get(mode);
    if (method === "GET" && !mine) return give(own ? [own] : []);
    return own ? give(own) : refuse("not-found");
  };
  return server;
}

async function answered(player, milliseconds = 10) {
  player.wait(milliseconds, milliseconds);
  await new Promise((resolve) => setImmediate(resolve));
  return player.listen();
}

function visitor(server, own = {}) {
  const player = new Player({ server, ...own }).practised();
  player.app.profile.change({ name: "Ann" });
  return player;
}

const tables = (player) => answered(player.start("mode=daily").pick("Today's tables"));
const joined = async (player) => answered((await tables(player)).pick("Take part"));
const playTap = (player) => player.start("mode=daily").pick("Tap").wait(30_000, 250).solve();
const posts = ({ asked }) => asked.filter((line) => line.startsWith("POST"));

describe("the Daily's tables", () => {
  test("are sent nothing until the player takes part, and then the day's first try, once", async () => {
    const server = pretendServer();
    const player = await answered(playTap(visitor(server)));
    expect(server.asked).toEqual([]);
    expect([(await tables(player)).menu.text[0], posts(server)]).toEqual([expect.stringMatching(/as Ann/), []]);
    await answered(player.pick("Take part"));
    expect([player.menu.text, player.labels[2]]).toEqual([["You are number 1 of 1."], "1. Ann (you)"]);
    await answered(playTap(player));
    await answered(player.another({ server }));
    expect(posts(server)).toEqual(["POST /api/daily/2026-03-14/tap"]);
  });

  test("take a Rush as it ends, and say its place", async () => {
    const player = await joined(visitor(pretendServer()));
    player.start("mode=daily").pick("Rush").wait(1000).click(0).letRun();
    expect((await answered(player)).app.notice).toMatch(/Rush.*You are number 1 of 1/);
  });

  test("get a result that was made offline later, but not once its day is over everywhere", async () => {
    const server = pretendServer();
    const player = await joined(visitor(server));
    server.down = true;
    await answered(playTap(player));
    expect((await tables(player)).menu.text).toEqual([
      expect.stringMatching(/as soon as/),
      expect.stringMatching(/reached/),
    ]);
    server.down = false;
    const day = { date: "2026-03-15", zone: 0 };
    await answered(player.another({ server, day, epoch: Date.parse("2026-03-15T12:01Z") }));
    expect(server.tries.size).toBe(0);
    await answered(player, 60_000);
    expect([...server.tries.keys()]).toEqual(["tap"]);
  });

  test("are never sent an assisted try or a stand-in, and say why", async () => {
    const server = pretendServer();
    const player = await joined(
      visitor(server, { face: "terminal", day: { date: "2024-01-02", zone: 0 }, epoch: Date.parse("2024-01-02") }),
    );
    player.start("mode=daily").pick("Tap").press("hint").solve();
    expect((await tables(player)).menu.text[0]).toMatch(/assisted/);
    player.start("mode=daily").pick("Net").press("enter").wait(30_000, 250).solve();
    expect([(await tables(player)).menu.text[0], posts(server)]).toEqual([expect.stringMatching(/stand-in/), []]);
  });
});

describe("ratings", () => {
  const ratings = (server) => answered(visitor(server).pick("Online", "Ratings"));

  test("lead to a player's page, their rating over time and a game to watch", async () => {
    const player = await ratings(
      pretendServer({
        "GET /api/ratings?pool=people": [ANN],
        "GET /api/players/ann?pool=people": { ...ANN, history: HISTORY },
        "GET /api/games/g2": fixture("tap.json"),
      }),
    );
    expect(player.item("1. Ann").detail).toBe("1612? after 2 games");
    await answered(player.pick("1. Ann"));
    expect(player.menu.panel.plot.summary).toMatch(/1462, 1612$/);
    expect(player.labels).toEqual(["Beat Bob", "Lost to a player who has left", "Back"]);
    expect((await answered(player.pick("Beat Bob"))).app.screen.kind).toBe("replay");
  });

  test("are a ranking whose rows stand for their items, on any page", async () => {
    const many = Array.from({ length: 17 }, (_, at) => ({ ...ANN, player: `p${at}`, name: `P${at + 1}` }));
    const { menu, labels } = (await ratings(pretendServer({ "GET /api/ratings?pool=people": many }))).pick("Page");
    expect(labels.slice(menu.panel.from, menu.panel.to)).toEqual(["16. P16", "17. P17"]);
    expect(menu.panel.rows).toMatchObject([
      { place: 16, figure: "1612?", detail: "P16", note: "2 games" },
      { place: 17 },
    ]);
  });

  test.each([
    [[{ ...ANN, name: "\x1b[2JAnn" }], "1. [2JAnn"],
    [{ not: "a list" }, "no Spillway server"],
    ["<html>", "no Spillway server"],
  ])("show no more of %j than is safe", async (table, shown) => {
    const { menu, labels } = await ratings(pretendServer({ "GET /api/ratings?pool=people": table }));
    expect([...menu.text, ...labels].join()).toContain(shown);
  });

  test("a link with a recovery code asks first, and no server is shown another's code", async () => {
    const server = pretendServer({ "POST /api/me/recover": { player: "bob", name: "Bob" } });
    const player = await answered((await ratings(server)).pick("Your page"));
    player.pick("Move or leave", "Use a recovery code").app.enter("https://elsewhere.example/#recover=ABCD");
    expect(player.pick("Use this code").app.notice).toMatch(/another server/);
    expect([player.start("recover=ABCD").menu.title, posts(server)]).toEqual(["Become the player of this code?", []]);
    expect((await answered(player.pick("Become them"))).app.settings.name).toBe("Bob");
  });

  test("a player who deletes themselves is sent to no more tables", async () => {
    const server = pretendServer({ "GET /api/me?pool=people": { ...ANN, history: [] }, "DELETE /api/me": {} });
    const player = await joined(visitor(server));
    await answered(player.press("back", "back").pick("Online", "Ratings", "Your page"));
    expect(player.pick("Move or leave", "Delete me from this server").press("no").menu.title).toBe("Move or leave");
    await answered(player.pick("Delete me from this server", "Delete me"));
    await answered(playTap(player));
    expect(server.asked.filter((line) => !line.startsWith("GET"))).toEqual(["DELETE /api/me"]);
  });
});
