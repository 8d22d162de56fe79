import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { networkAt } from "../../src/link/network.ts";
import { RoomClient } from "../../src/online/client.ts";
import { RATES } from "../../src/server/limits.ts";
import { askToEnter, BareClient } from "../server/bare-client.ts";
import { finish, friendsPlaying, someone, strangersPlaying } from "../server/duels.ts";
import { cleanUp, startServer, until } from "../server/processes.ts";
import { startPostgres, startRedis } from "./backing.ts";

let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(cleanUp);

async function twoProcesses() {
  const redis = await startRedis();
  const args = ["--redis", redis.url, "--database", await postgres.newDatabase()];
  const [one, other] = await Promise.all([startServer(args), startServer(args)]);
  onTestFinished(async () => void (await Promise.all([one.stop(), other.stop(), redis.stop()])));
  for (const { url } of [one, other])
    await until(async () => (await askToEnter(url, { kind: "new" })).others.length > 0);
  return { one, other, redis, args, urls: [one.url, other.url] };
}

/** The game's own client, which finds its way back by itself. */
function realClient(server: string, name: string) {
  const { token, tab } = someone();
  const network = networkAt({ server, token, name: () => "Real" });
  const client = new RoomClient({
    network,
    to: { kind: "room", name },
    tab,
    name: "Real",
    now: () => performance.now(),
  });
  const timer = setInterval(() => client.update(), 50);
  onTestFinished(() => {
    clearInterval(timer);
    client.leave();
  });
  return client;
}

async function realDuel(server: string, name: string) {
  const clients = [realClient(server, name), realClient(server, name)];
  await until(() => clients.every(({ me }) => me));
  for (const client of clients) client.send({ type: "ready", ready: true });
  await until(() => clients.every(({ takesMoves }) => takesMoves));
  for (const client of clients) for (const square of [0, 1, 2]) client.move({ type: "lay", square });
  await until(() => clients.every(({ game }) => game.match.logged >= 2));
  return clients;
}

const haveMetAgain = (clients, before) =>
  clients.every(({ welcome, room }, seat) => welcome !== before[seat] && room.members.length === 2 && !room.game);

test("quick matches, watching and ratings work across processes, and two tabs of one player never meet", async () => {
  const { one, other, urls } = await twoProcesses();
  const twin = someone();
  const tabs = await Promise.all(
    urls.map((url) => BareClient.enter(url, { kind: "queue" }, { ...twin, program: true })),
  );
  const { clients, game } = await strangersPlaying(urls, [someone({ name: "Ada" }), someone({ name: "Bo" })]);
  for (const server of [one, other]) {
    const { room } = await until(async () => (await server.get("/api/matches"))[0]);
    expect(await (await BareClient.enter(server.url, { kind: "room", name: room })).next("game")).toMatchObject({
      game,
    });
  }
  expect((await finish(clients)).ratings).toHaveLength(2);
  for (const server of [one, other]) {
    expect(await server.statusOf(`/api/games/${game}`)).toBe(200);
    expect(await server.get("/api/ratings")).toMatchObject([
      { name: "Ada", games: 1 },
      { name: "Bo", games: 1 },
    ]);
  }
  expect(tabs.map(({ last }) => Object.keys(last))).toEqual([["ping"], ["ping"]]);
});

test("those who open one link at once, on different processes, are in one room", async () => {
  const { urls } = await twoProcesses();
  const rooms = Array.from({ length: 20 }, (_, n) => ({ kind: "room", name: `room-${n}` }));
  const pairs = await Promise.all(rooms.map((to) => Promise.all(urls.map((url) => BareClient.enter(url, to)))));
  const ids = await Promise.all(
    pairs.map((pair) => Promise.all(pair.map(async (one) => (await one.next("welcome")).you))),
  );
  expect(ids.map((pair) => pair.sort())).toEqual(rooms.map(() => [1, 2]));
});

test("an address's rate is counted once for all processes", async () => {
  const { urls } = await twoProcesses();
  const calls = Array.from({ length: 1.5 * RATES.calls.points }, (_, n) => fetch(`${urls[n % 2]}/api/none`));
  expect((await Promise.all(calls)).map(({ status }) => status)).toContain(429);
});

test("a kill voids only that process's matches, and its players find another within 10 s", async () => {
  const { one, other } = await twoProcesses();
  const [victims, spared] = await Promise.all([
    realDuel(one.url, "doomed"),
    friendsPlaying([other.url, one.url], "spared"),
  ]);
  const before = victims.map(({ welcome }) => welcome);
  await one.stop("SIGKILL");
  await until(() => haveMetAgain(victims, before) && victims.every(({ game }) => game.ending), 10);
  expect(victims.map(({ game }) => game.ending.void)).toEqual(["server", "server"]);
  expect((await finish(spared.clients)).placings).toHaveLength(2);
});

test("SIGTERM loses no match, and its room goes on in another process", async () => {
  const { one, other } = await twoProcesses();
  const clients = await realDuel(one.url, "den");
  const before = clients.map(({ welcome }) => welcome);
  const ended = one.stop("SIGTERM");
  await until(async () => (await one.statusOf("/healthz")) === 503);
  expect(await askToEnter(one.url, { kind: "new" })).toMatchObject({ address: other.url });
  clients[1].send({ type: "resign" });
  expect((await ended).status).toBe(0);
  await until(() => haveMetAgain(clients, before));
  expect(await other.statusOf(`/api/games/${clients[0].game.ending.game}`)).toBe(200);
});

test.each(["redis", "database"])("with the %s away for 30 s, matches finish and nothing is lost", async (part) => {
  const { one, other, redis, urls } = await twoProcesses();
  const away = part === "redis" ? redis : postgres;
  const [{ clients, whos, game }, friends] = await Promise.all([strangersPlaying(urls), friendsPlaying(urls, "den")]);
  await away.stop();
  const outage = sleep(30_000);
  for (const server of [one, other]) await until(async () => (await server.get("/healthz"))[part] === false);
  expect(await one.statusOf("/healthz")).toBe(503);

  const [home, room] = [new URL(clients[0].socket.url), { kind: "room", name: clients[0].last.room.room.name }];
  clients[0].socket.terminate();
  clients[0] = await BareClient.enter(`http://${home.host}`, room, whos[0]);
  await clients[0].next("game");
  const { pending = false, placings } = await finish(clients);
  expect([pending, placings.length]).toEqual([part === "database", 2]);
  const waiting = () =>
    [one, other].flatMap(({ home }) => readdirSync(home, { recursive: true }).filter((path) => path.endsWith(".json")));
  expect(waiting()).toHaveLength(Number(pending));

  await outage;
  await away.start();
  for (const server of [one, other]) await until(async () => (await server.statusOf("/healthz")) === 200);
  expect((await clients[0].next("ended", ({ ratings }) => ratings)).pending).toBeUndefined();
  await until(() => waiting().length === 0);
  expect(await other.statusOf(`/api/games/${game}`)).toBe(200);
  expect(await other.get("/api/ratings")).toMatchObject([{ games: 1 }, { games: 1 }]);
  // Redis came back empty, and must have been told again where each room is.
  const late = await BareClient.enter(other.url, { kind: "room", name: "den" });
  expect((await late.next("welcome")).you).toBe(friends.clients.length + 1);
  await strangersPlaying(urls);
  expect([one, other].flatMap((server) => server.logs()).filter(({ where }) => where === "process")).toEqual([]);
});
