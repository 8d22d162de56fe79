// Real servers on loopback, for tests and benchmarks. Whoever starts one stops it.
import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CLI = resolve("dist/cli.js");
const children = new Set<ChildProcess>();
const folders: string[] = [];

/** Ends every process that was started here, and removes every folder. */
export function cleanUp(): void {
  for (const child of children) child.kill(child.spawnfile.endsWith("postgres") ? "SIGQUIT" : "SIGKILL");
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true, maxRetries: 10 });
}
process.on("exit", cleanUp);

export function newFolder(): string {
  folders.push(mkdtempSync(join(tmpdir(), "spillway-")));
  return folders[folders.length - 1];
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Waits until `ask` gives something, and returns that. A throw counts as nothing yet. */
export async function until(ask, seconds = 120) {
  for (const end = Date.now() + 1000 * seconds; ; await sleep(50)) {
    const answer = await (async () => ask())().catch(() => undefined);
    if (answer) return answer;
    if (Date.now() > end) throw new Error(`Gave up waiting for ${ask}`);
  }
}

/** Starts a program, and gathers what it prints. */
export function started(program: string, args: string[], options = {}) {
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"], ...options });
  children.add(child);
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) {
    child[stream].setEncoding("utf8").on("data", (text) => {
      printed[stream] += text;
    });
  }
  const ended = once(child, "close").then(([status]) => {
    children.delete(child);
    return { status, ...printed };
  });
  const stop = (signal: NodeJS.Signals = "SIGKILL") => {
    child.kill(signal);
    return ended;
  };
  return { child, printed, ended, stop };
}

/** Starts the built command, with a folder of saves of its own unless it is given one. */
export function command(args: string[], { home = newFolder(), env = {} } = {}) {
  const running = started(process.execPath, [CLI, ...args], { env: { ...process.env, SPILLWAY_HOME: home, ...env } });
  return { ...running, home };
}

/** Starts `spillway serve`, and waits for its address. */
export async function startServer(args: string[] = [], setting: Parameters<typeof command>[1] = {}) {
  const running = command(["serve", "--port", "0", ...args], setting);
  await Promise.race([once(running.child.stdout, "data"), running.ended]);
  const [address, ...others] = running.printed.stdout.match(/http:\S+/g) ?? [];
  if (!address) throw new Error(`spillway serve printed no address: ${running.printed.stderr}`);
  const url = address.slice(0, -1);
  return {
    ...running,
    url,
    port: Number(new URL(url).port),
    get: async (path: string) => (await fetch(url + path)).json(),
    statusOf: async (path: string) => (await fetch(url + path)).status,
    logs: () =>
      running.printed.stderr
        .split("\n")
        .slice(0, -1)
        .map((line) => JSON.parse(line)),
    /** Every figure that Prometheus would read, if it was started with --metrics-port. */
    async metrics(): Promise<Record<string, number>> {
      const text = await (await fetch(others.find((other) => other.endsWith("/metrics")))).text();
      return Object.fromEntries(
        [...text.matchAll(/^([^#\s]\S*) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]),
      );
    },
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
