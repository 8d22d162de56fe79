// A Redis and a PostgreSQL of our own, on loopback, which can be taken away and brought back.
import { execFileSync } from "node:child_process";
import { chownSync } from "node:fs";
import { join } from "node:path";
import pg from "pg";
import { needPostgres, needProgram } from "../../scripts/setup/system.js";
import { freePort, newFolder, started, until } from "../server/processes.ts";

export async function startRedis() {
  needProgram("redis-server");
  const [port, dir] = [await freePort(), newFolder()];
  let running: ReturnType<typeof started>;
  /** It keeps nothing, and so comes back empty. */
  async function start() {
    running = started("redis-server", ["--bind", "127.0.0.1", "--port", `${port}`, "--save", "", "--dir", dir]);
    await until(() => running.printed.stdout.includes("Ready to accept"));
  }
  await start();
  return { url: `redis://127.0.0.1:${port}`, start, stop: () => running.stop() };
}

export async function startPostgres() {
  const [programs, port, cwd] = [needPostgres(), await freePort(), newFolder()];
  // PostgreSQL will not run as root.
  const idOf = (flag: string) => Number(execFileSync("id", [flag, "postgres"]));
  const user = process.getuid() === 0 ? { uid: idOf("-u"), gid: idOf("-g") } : undefined;
  if (user) chownSync(cwd, user.uid, user.gid);
  const data = join(cwd, "data");
  const setup = ["-D", data, "-U", "spillway", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(join(programs, "initdb"), setup, { cwd, ...user });
  const urlOf = (name: string) => `postgres://spillway@127.0.0.1:${port}/${name}`;
  async function query(text: string) {
    const client = new pg.Client(urlOf("postgres"));
    await client.connect();
    return client.query(text).finally(() => client.end());
  }
  let running: ReturnType<typeof started>;
  async function start() {
    running = started(join(programs, "postgres"), ["-D", data, "-h", "127.0.0.1", "-p", `${port}`, "-k", ""], {
      cwd,
      ...user,
    });
    await until(() => query("select 1"));
  }
  await start();
  let made = 0;
  return {
    start,
    /** As a crash would. */
    stop: () => running.stop("SIGQUIT"),
    /** The URL of a new, empty database. */
    async newDatabase() {
      const name = `test${++made}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
  };
}
