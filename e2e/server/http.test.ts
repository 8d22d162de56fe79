import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { writeReplay } from "../../src/formats/saves/replay.ts";
import { httpAt, newToken } from "../../src/link/network.ts";
import { ServerApi } from "../../src/online/api.ts";
import { puzzleTry } from "../../src/server/daily/tries.testing.ts";
import { RATES } from "../../src/server/limits.ts";
import { cleanUp, command, freePort, newFolder, type Server, startServer } from "./processes.ts";

let server: Server;
beforeAll(async () => {
  server = await startServer(["--metrics-port", "0"]);
});
afterAll(cleanUp);

/** Unlike `fetch`, it sends the path and the headers as they are. */
async function ask(path, headers = {}, { port } = server) {
  const [response] = await once(request({ host: "127.0.0.1", port, path, headers }).end(), "response");
  return response.resume();
}

test("it needs nothing but one private file, and says how to let a network in", async () => {
  expect(await server.get("/healthz")).toEqual({ ok: true, database: true, draining: false, pending: 0 });
  expect(statSync(join(server.home, "server.db")).mode & 0o077).toBe(0);
  expect(server.printed.stdout).toMatch(/^Spillway is at http:\/\/127\.0\.0\.1:\d+\/\n.*--host 0\.0\.0\.0/);
  expect(await Promise.all(["/api/ratings", "/api/ratings?pool=bots", "/api/matches"].map(server.get))).toEqual([
    [],
    [],
    [],
  ]);
});

test("the page says that it is on a server, and its parts come compressed and are kept for good", async () => {
  const page = await (await fetch(server.url)).text();
  expect(page).toContain('<meta name="spillway-server">');
  const script = await ask(/\/assets\/[^"]+\.js/.exec(page)[0], { "Accept-Encoding": "gzip, br" });
  expect(script.headers).toMatchObject({
    "content-encoding": "br",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/", "/sw.js", "/assets/gone.js"])
    expect((await ask(path)).headers["cache-control"]).toBe("no-cache");
});

test("an odd address does no harm, and finds nothing", async () => {
  expect((await ask("//")).headers.location).toBe("/");
  const paths = [
    "//x",
    "//[",
    "/\\x",
    "/%",
    "/%00",
    "/../cli.js",
    "/..%2fcli.js",
    "/metrics",
    "/matchmake/create/quick",
  ];
  const calls = ["games/none", "games/..%2f..%2fx", "games/%00", "daily/2025-02-30/net", "daily/2025-01-01/duel"];
  for (const path of [...paths, ...calls.map((call) => `/api/${call}`)])
    expect((await ask(path)).statusCode, path).toBe(404);
  expect((await ask("/sw.js", { Range: "bytes=9-1" })).statusCode).toBe(416);
  expect(Object.keys(await server.metrics()).filter((name) => name.startsWith("spillway_faults"))).toEqual([]);
});

test("another origin, an unknown name and a large body are refused", async () => {
  for (const headers of [{ Origin: "http://other.example" }, { Host: "other.example" }]) {
    const response = await ask("/api/ratings", headers);
    expect([response.statusCode, response.headers["access-control-allow-origin"]]).toEqual([403, undefined]);
  }
  expect((await fetch(`${server.url}/api/enter`, { method: "POST", body: " ".repeat(5000) })).status).toBe(413);
});

test("an address that calls too often is refused, and a forwarded one is believed only when told", async () => {
  const statusesOf = async (args) => {
    const own = await startServer(args);
    const calls = Array.from({ length: 2 * RATES.calls.points + 1 }, (_, n) => `10.0.${n >> 8}.${n & 255}`);
    const statuses = new Set();
    while (calls.length > 0 && !statuses.has(429)) {
      const asked = calls.splice(0, 100).map((address) => ask("/api/none", { "X-Forwarded-For": address }, own));
      for (const { statusCode } of await Promise.all(asked)) statuses.add(statusCode);
    }
    return [...statuses];
  };
  expect(await Promise.all([[], ["--trust-proxy", "loopback"]].map(statusesOf))).toEqual([[404, 429], [404]]);
});

test("a Daily is sent, placed, watched, carried to another device, and struck by the operator", async () => {
  const date = new Date().toJSON().slice(0, 10);
  const tokens = [newToken(), newToken(), newToken()];
  const [ada, bo, phone] = tokens.map((token) => new ServerApi(httpAt(server.url), token));
  const send = (api, name, pause, day = date) =>
    api.sendDaily(day, "tap", { name, replay: writeReplay(puzzleTry("tap", day, pause)) });
  const { value: first } = await send(ada, "Ada\x1b[2J", 90);
  expect(first).toMatchObject({ place: 1, of: 1 });
  expect([await send(ada, "", 90), await send(ada, "", 80)]).toEqual([{ value: first }, { refusal: "second-try" }]);
  expect(await send(bo, "Bo", 60, "2025-01-06")).toEqual({ refusal: "day-closed" });
  expect([await bo.replay(first.game), await server.statusOf(`/api/games/${first.game}`)]).toEqual([
    { refusal: "play-first" },
    403,
  ]);
  expect(await send(bo, "Bo", 60)).toMatchObject({ value: { place: 1, of: 2 } });
  expect(JSON.parse((await bo.replay(first.game)).value)).toMatchObject({ mode: "tap" });
  const table = () => server.get(`/api/daily/${date}/tap`);
  expect(await table()).toMatchObject([{ name: "Bo" }, { name: "Ada[2J", score: first.score, seconds: first.seconds }]);

  const { code } = (await ada.newRecoveryCode()).value;
  expect(await phone.recover(code)).toMatchObject({ value: { name: "Ada[2J" } });
  expect(await phone.dailyPlace(date, "tap")).toMatchObject({ value: { place: 2 } });
  const kept = readdirSync(server.home).map((name) => readFileSync(join(server.home, name), "latin1"));
  for (const secret of [...tokens, code]) expect(kept.join() + server.printed.stderr).not.toContain(secret);

  const admin = async (...args) => (await command(["admin", ...args], server).ended).status;
  expect(await Promise.all([admin("rename", "Ada[2J", "Ada"), admin("bar", "Bo"), admin("bar", "Cy")])).toEqual([
    0, 0, 1,
  ]);
  expect([await table(), await send(bo, "Bo", 60)]).toMatchObject([[{ name: "Ada", place: 1 }], { refusal: "barred" }]);
  expect(await phone.deleteSelf()).toEqual({ value: {} });
  expect([await table(), await ada.ownPage()]).toEqual([[], { refusal: "unknown-player" }]);
});

test("each option is also a variable, and SIGTERM ends it with 0", async () => {
  const file = join(newFolder(), "new folder", "games.db");
  const own = await startServer([], { env: { SPILLWAY_DATABASE: file, SPILLWAY_PUBLIC_URL: "https://game.example/" } });
  expect([existsSync(file), (await ask("/", { Host: "game.example" }, own)).statusCode]).toEqual([true, 200]);
  expect((await own.stop("SIGTERM")).status).toBe(0);
  expect(own.logs().map(({ msg }) => msg)).toEqual(["ready", "stopping", "stopped"]);
});

test("what keeps it from starting is said plainly, and no password is shown", async () => {
  const notes = join(newFolder(), "notes.txt");
  writeFileSync(notes, "Not a database, though long enough to have the header of one.\n".repeat(9));
  const nobody = `me:secret@127.0.0.1:${await freePort()}`;
  const cases = [
    [["--port", `${server.port}`], /port \d+: it is taken/],
    [["--database", notes], /other kind of file/],
    [["--database", `postgres://${nobody}/games`], /postgres:\/\/127.*nothing answers/],
    [["--redis", `redis://${nobody}`], /needs a postgres/],
    [["--public-url", "game.example"], /a URL such as/],
  ];
  const ended = await Promise.all(cases.map(([args]) => command(["serve", "--port", "0", ...args]).ended));
  expect(ended).toEqual(cases.map(([, said]) => ({ status: 2, stdout: "", stderr: expect.stringMatching(said) })));
  expect(JSON.stringify(ended)).not.toContain("secret");
  expect(readFileSync(notes, "utf8")).toMatch(/^Not a database/);
});
