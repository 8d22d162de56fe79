import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { onTestFinished } from "vitest";

export const CLI = resolve(import.meta.dirname, "../../dist/cli.js");

/** An empty folder that lasts as long as the test. */
export function scratch(): string {
  const folder = mkdtempSync(join(tmpdir(), "spillway-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The path of a file that holds `content` and lasts as long as the test. */
export function fileOf(content: string | Uint8Array, name = "board.txt"): string {
  const path = join(scratch(), name);
  writeFileSync(path, content);
  return path;
}

/** Variables that give the command a clock which gains a millisecond each time that it is read, on any machine. */
export function steadyClock(): Record<string, string> {
  return { NODE_OPTIONS: `--require "${fileOf("let now = 0; performance.now = () => now++;", "clock.cjs")}"` };
}

interface Setting {
  input?: string | Uint8Array;
  env?: Record<string, string>;
  /** Another copy of the command. */
  cli?: string;
}

/** Runs the built command to its end. Its saves go to a scratch folder unless `env` says otherwise. */
export function spillway(args: string[], { input = "", env, cli = CLI }: Setting = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    input,
    env: { ...process.env, SPILLWAY_HOME: scratch(), ...env },
    encoding: "utf8",
    maxBuffer: 2 ** 27,
    timeout: 240_000,
  });
  return { status, stdout, stderr };
}

/** The objects that `--json` printed. */
export function jsonLines(stdout: string) {
  return stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Starts `spillway web`, which runs as long as the test, and waits for its address. */
export async function serving(args: string[], { env, cli = CLI }: Setting = {}) {
  const child = spawn(process.execPath, [cli, "web", ...args], {
    env: { ...process.env, SPILLWAY_HOME: scratch(), ...env },
  });
  const closed = once(child, "close");
  onTestFinished(() => {
    child.kill("SIGKILL");
    return closed.then(() => {});
  });
  let stderr = "";
  child.stderr.on("data", (chunk) => {
    stderr += chunk;
  });
  const [printed] = await Promise.race([once(child.stdout, "data"), closed]);
  const address = /http:\S+/.exec(String(printed))?.[0];
  if (!address) throw new Error(`spillway web printed no address: ${stderr}`);
  return { address, port: Number(new URL(address).port), stderr: () => stderr };
}
