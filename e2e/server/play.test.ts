import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, test } from "vitest";
import WebSocket from "ws";
import { PROTOCOL } from "../../src/online/messages.ts";
import { LIMITS } from "../../src/server/limits.ts";
import { askToEnter, BareClient, FRAME } from "./bare-client.ts";
import { finish, friendsPlaying, someone } from "./duels.ts";
import { cleanUp, command, freePort, newFolder, startServer, until } from "./processes.ts";

afterAll(cleanUp);

test.concurrent("a player who deletes themselves leaves their game without their name", async ({ expect }) => {
  const server = await startServer();
  const { clients, whos, game } = await friendsPlaying([server.url], "den", [
    someone({ name: "Ada" }),
    someone({ name: "Bo" }),
  ]);
  await finish(clients);
  const before = await server.get(`/api/games/${game}`);
  await fetch(`${server.url}/api/me`, { method: "DELETE", headers: { Authorization: `Bearer ${whos[0].token}` } });
  const after = await server.get(`/api/games/${game}`);
  expect([before.title, after.title]).toEqual(["Ada · Bo", "Former player · Bo"]);
  expect(after.request.lineup.map(({ name }) => name)).toEqual(["Former player", "Bo"]);
  expect(after.rounds).toEqual(before.rounds);
});

test.concurrent("two programs meet, are watched and rated, and their game outlives kill -9", async ({ expect }) => {
  const [server, record] = [await startServer(), join(newFolder(), "duel.json")];
  const bot = (...args) => command(["bot", "--server", `127.0.0.1:${server.port}`, "--json", ...args]);
  const [stayer, leaver] = [bot("--record", record, "--name", "Stayer"), bot("--player", "examples/player.mjs")];
  const { room, players } = await until(async () => (await server.get("/api/matches"))[0]);
  expect(players.map(({ name, kind }) => `${name} ${kind}`).sort()).toEqual(["Stayer program", "player program"]);

  const watcher = await BareClient.enter(server.url, { kind: "room", name: room });
  const moves = [];
  watcher.onMessage = (message) => moves.push(...(message.moves?.split(" ") ?? []));
  await until(() => new Set(moves.map((word) => word.includes(":"))).size === 2);
  void leaver.stop("SIGTERM");
  const { game } = await watcher.next("ended");
  await server.stop("SIGKILL");
  const { status, stdout } = await stayer.ended;
  expect([status, JSON.parse(stdout)]).toEqual([0, { game, seat: expect.any(Number), outcome: "won", place: 1 }]);

  const again = await startServer([], server);
  expect(await again.get(`/api/games/${game}`)).toEqual(JSON.parse(readFileSync(record, "utf8")));
  expect((await command(["replay", record, "--verify"]).ended).status).toBe(0);
  expect(await again.get("/api/ratings")).toEqual([]);
  expect(await again.get("/api/ratings?pool=bots")).toMatchObject([
    { name: "Stayer", rating: 1662, games: 1, provisional: true },
    { name: "player", rating: 1338, games: 1 },
  ]);
});

test.concurrent("a match whose server died is void, and the bot says so once it is back", async ({ expect }) => {
  const server = await startServer();
  const bot = command(["bot", "--server", `${server.url}/#room=Den`, "--json"]);
  const rival = await BareClient.enter(server.url, { kind: "room", name: "dEN" });
  rival.send({ type: "ready", ready: true });
  const { game } = await rival.next("game");
  await rival.next("sealed", ({ moves }) => moves);
  await server.stop("SIGKILL");
  const again = await startServer(["--port", `${server.port}`], server);
  const { stdout, stderr } = await bot.ended;
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    { game, outcome: "void" },
    expect.stringMatching(/the server stopped/),
  ]);
  expect(await again.statusOf(`/api/games/${game}`)).toBe(404);
});

test.concurrent("after SIGTERM a match plays on, through a drop, and is stored; nobody new gets in", async ({
  expect,
}) => {
  const server = await startServer();
  const { clients, whos, game } = await friendsPlaying([server.url], "den");
  expect(clients[0].last.welcome).toMatchObject({ invitation: `${server.url}/#room=den`, local: true });
  expect(await server.get("/api/matches")).toEqual([]);
  const ended = server.stop("SIGTERM");
  await until(async () => (await server.statusOf("/healthz")) === 503);
  expect(await askToEnter(server.url, { kind: "new" })).toEqual({ denied: "closing" });

  clients[0].socket.terminate();
  clients[0] = await BareClient.enter(server.url, { kind: "room", name: "den" }, whos[0]);
  expect(await clients[0].next("game")).toMatchObject({ game, seat: 0 });
  expect(await finish(clients)).toMatchObject({ placings: [{ outcome: "won" }, { outcome: "lost" }] });
  expect((await ended).status).toBe(0);
  for (const { token } of whos) expect(server.printed.stderr).not.toContain(token);
  const again = await startServer([], server);
  expect([await again.statusOf(`/api/games/${game}`), await again.get("/api/ratings")]).toEqual([200, []]);
});

test.concurrent("a match that outlasts the drain is void, and its players are told", async ({ expect }) => {
  const server = await startServer(["--drain", "0"]);
  const { clients } = await friendsPlaying([server.url], "den");
  expect((await server.stop("SIGTERM")).status).toBe(0);
  await clients[0].closed;
  expect(clients[0].last).toMatchObject({ ended: { void: "server" }, denied: { why: "closing" } });
});

const junk = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom(-1, 0, 1, 2, 31, 2 ** 53, 1e308, "__proto__", "constructor", "\0", "\ud800", "0L3", "0L3:1", true),
);

/** A good value with some of its fields made bad, which gets further than junk does. */
const spoilt = (good) =>
  fc.record(
    Object.fromEntries(
      Object.entries(good).map(([key, value]) => {
        const sound = value instanceof Object ? spoilt(value) : fc.constant(value);
        return [key, fc.oneof({ arbitrary: sound, weight: key === "type" ? 20 : 3 }, { arbitrary: junk, weight: 1 })];
      }),
    ),
  );

test("random messages, frames and requests end neither the process nor another match", async ({ expect }) => {
  const room = { kind: "room", name: "wild", seats: 2 };
  const messages = [
    { type: "hello", tab: "tab", name: "Name", watching: false, has: { game: "GAME", moves: 1 } },
    { type: "move", game: "GAME", number: 9, move: "9L9" },
    { type: "choose", choice: { contest: "tap", seats: 3, handicap: 0, size: 5, difficulty: "easy" } },
    ...["pong", "ready", "turn", "say", "rename", "resign", "start", "bot", "lock", "remove", "hand-over", "leave"].map(
      (type) => ({
        type,
        at: 1,
        ready: true,
        wanted: true,
        phrase: "nice",
        name: "N",
        level: 0,
        locked: false,
        member: 2,
      }),
    ),
  ];
  const batches = fc.sample(fc.array(fc.oneof(junk, ...messages.map(spoilt)), { minLength: 40, maxLength: 40 }), 60);
  const frames = fc.sample(fc.tuple(fc.integer({ min: 9, max: 24 }), fc.uint8Array()), batches.length);
  const server = await startServer();
  const [bystanders, wild] = await Promise.all(["calm", "wild"].map((name) => friendsPlaying([server.url], name)));
  for (const [index, batch] of batches.entries()) {
    const who = wild.whos[index % 3] ?? someone();
    const client = await BareClient.enter(server.url, index % 10 === 9 ? { kind: "queue" } : room, who);
    for (const message of batch) client.send(JSON.parse(JSON.stringify(message).replaceAll("GAME", wild.game)));
    client.socket.send(Buffer.of(FRAME.bytes, 0, ...frames[index][1]));
    client.socket.send(Buffer.of(frames[index][0], ...frames[index][1]));
    client.socket.close();
    await client.closed;
  }
  expect((await finish(bystanders.clients)).placings).toHaveLength(2);
  const bodies = {
    enter: { protocol: PROTOCOL, name: "Name", program: false, via: server.url, to: room },
    "me/recover": { code: "0000" },
    [`daily/${new Date().toJSON().slice(0, 10)}/tap`]: { name: "Name", replay: "{}" },
  };
  const headers = { Authorization: `Bearer ${someone().token}` };
  for (const [path, good] of Object.entries(bodies)) {
    for (const body of fc.sample(fc.oneof(junk, spoilt(good), spoilt(good)), 60)) {
      const { status } = await fetch(`${server.url}/api/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      });
      expect(status, JSON.stringify(body)).toBeLessThan(500);
    }
  }
  expect(server.logs().filter(({ level }) => level !== "info")).toEqual([]);
});

test.concurrent("a socket needs a ticket, and is closed for a message too large or too many", async ({ expect }) => {
  const server = await startServer();
  const to = { kind: "room", name: "den" };
  expect(await askToEnter(server.url, { changed: "shape" }, {}, PROTOCOL + 1)).toEqual({ denied: "version" });
  const { ticket } = await askToEnter(server.url, to);
  for (const [path, origin] of [
    ["/"],
    [`${ticket}x`],
    ["/a/constructor?sessionId=b"],
    [ticket, "http://other.example"],
  ]) {
    const [error] = await once(new WebSocket(server.url + path, { origin }), "error");
    expect(error.message).toContain("403");
  }
  const [large, many] = [await BareClient.enter(server.url, to), await BareClient.enter(server.url, to)];
  large.send("x".repeat(LIMITS.messageBytes));
  for (let sent = 0; sent < 20 * LIMITS.burstSeconds * LIMITS.messagesPerSecond; sent++) many.send({});
  expect(await Promise.all([large.closed, many.closed])).toEqual([1009, expect.toBeOneOf([4002, 1006])]);
});

test("a class of 40 behind one address all get in, and a crowd past the limit does not", async ({ expect }) => {
  const server = await startServer();
  const enter = (n) => BareClient.enter(server.url, { kind: "room", name: `table-${n % 20}` });
  for (let from = 0; from < LIMITS.playersPerAddress; from += 50) {
    await Promise.all(Array.from({ length: 50 }, (_, n) => enter(from + n)));
  }
  expect(await askToEnter(server.url, { kind: "new" })).toMatchObject({ refusal: "too-often" });
  await server.stop();
});

test.concurrent("the bot says plainly what is wrong with where it was sent", async ({ expect }) => {
  const nobody = `http://127.0.0.1:${await freePort()}`;
  const cases = [
    [["--server", nobody], /reach/],
    [["--server", "ftp://127.0.0.1"], /an address such as/],
    [["--server", nobody, "--room", "my room"], /letters, digits and hyphens/],
    [["--server", nobody, "--seats", "3"], /--seats needs --room/],
    [["--room", "den"], /--server/],
  ];
  const ended = await Promise.all(cases.map(([args]) => command(["bot", ...args]).ended));
  expect(ended).toEqual(cases.map(([, said]) => ({ status: 2, stdout: "", stderr: expect.stringMatching(said) })));
});

test.concurrent("no other command loads the server's packages, or the client's", async ({ expect }) => {
  const spy = join(newFolder(), "spy.cjs");
  writeFileSync(spy, 'process.on("exit", () => console.error(JSON.stringify(Object.keys(require.cache))));');
  for (const args of [["--help"], ["bot", "--mode", "rush"]]) {
    const { stderr } = await command(args, { env: { NODE_OPTIONS: `--require "${spy}"` } }).ended;
    const loaded = JSON.parse(stderr);
    expect(loaded.length).toBeGreaterThan(3);
    expect(
      loaded.filter((path) => /libsql|colyseus|kysely/i.test(readFileSync(path, "latin1")) && !/hosting/.test(path)),
    ).toEqual([]);
  }
});
