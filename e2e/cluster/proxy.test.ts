// The Caddyfiles of docs/hosting.md, as they are printed there, but on loopback and with Caddy's own certificate.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test } from "vitest";
import { needProgram } from "../../scripts/setup/system.js";
import {
  cleanUp,
  command,
  freePort,
  newFolder,
  type Server,
  started,
  startServer,
  until,
} from "../server/processes.ts";
import { startPostgres, startRedis } from "./backing.ts";

afterEach(cleanUp);

const manual = readFileSync("docs/hosting.md", "utf8");
const [ALONE, SEVERAL] = [...manual.matchAll(/```caddyfile\n(.*?)```/gs)].map(([, text]) => text);
/** It lays some pieces, and then fails, which is to leave. */
const QUITTER = `export default ({ tick }) => {
  if (tick > 600) throw new Error("Enough");
  return { type: "lay", square: tick % 7 };
};`;

/** Gives the file of the certificate to trust. */
async function startCaddy(caddyfile: string, site: string, servers: Record<number, Server>): Promise<string> {
  needProgram("caddy");
  const folder = newFolder();
  const quiet = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\n}\n";
  const own = caddyfile
    .replace(/127\.0\.0\.1:(\d+)/g, (_, port) => `127.0.0.1:${servers[port].port}`)
    .replace("play.example.com {", `${site} {\nbind 127.0.0.1`);
  writeFileSync(join(folder, "Caddyfile"), quiet + own);
  const caddy = started("caddy", ["run"], { cwd: folder, env: { PATH: process.env.PATH, HOME: folder } });
  const root = join(folder, ".local/share/caddy/pki/authorities/local/root.crt");
  await until(() => existsSync(root) && caddy.printed.stderr.includes("certificate obtained successfully"));
  return root;
}

/** Two programs meet by HTTPS. Gives the id of their game. */
async function duelAt(site: string, certificate: string): Promise<string> {
  const quitter = join(newFolder(), "quitter.mjs");
  writeFileSync(quitter, QUITTER);
  const bot = (...args) =>
    command(["bot", "--server", site, "--json", ...args], { env: { NODE_EXTRA_CA_CERTS: certificate } });
  const [stayed, left] = await Promise.all([bot().ended, bot("--player", quitter).ended]);
  expect([stayed, left]).toMatchObject([
    { status: 0, stderr: "" },
    { status: 2, stderr: expect.stringContaining("Enough") },
  ]);
  expect(JSON.parse(stayed.stdout)).toMatchObject({ outcome: "won" });
  return JSON.parse(stayed.stdout).game;
}

const behind = (site: string) => ["--public-url", site, "--trust-proxy", "loopback"];

test("one process is played on through HTTPS", async () => {
  const site = `https://localhost:${await freePort()}`;
  const server = await startServer(behind(site));
  const game = await duelAt(site, await startCaddy(ALONE, site, { 1989: server }));
  expect(await server.statusOf(`/api/games/${game}`)).toBe(200);
});

test("several processes are played on through one name", async () => {
  const site = `https://localhost:${await freePort()}`;
  const shared = ["--redis", (await startRedis()).url, "--database", await (await startPostgres()).newDatabase()];
  const [one, other] = await Promise.all([1, 2].map((n) => startServer([...shared, ...behind(`${site}/${n}`)])));
  await duelAt(site, await startCaddy(SEVERAL, site, { 2001: one, 2002: other }));
  expect(await other.get("/api/ratings?pool=bots")).toMatchObject([{ games: 1 }, { games: 1 }]);
});
