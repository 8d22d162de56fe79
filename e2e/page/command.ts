import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { resolve } from "node:path";
import { test } from "@playwright/test";

const CLI = resolve(import.meta.dirname, "../../dist/cli.js");

/** What the built command prints. It throws unless the command succeeds. Saves go to the test's own folder. */
export function spillway(args: string[], input = ""): string {
  const env = { ...process.env, SPILLWAY_HOME: test.info().outputPath("home") };
  return execFileSync(process.execPath, [CLI, ...args], { input, env, encoding: "utf8" });
}

/** Runs `spillway web` for as long as `use` takes. */
export async function whileServing(use: (address: string) => Promise<void>) {
  const server = spawn(process.execPath, [CLI, "web", "--port", "0", "--no-open"], { stdio: ["ignore", "pipe", 2] });
  try {
    const [printed] = await Promise.race([once(server.stdout, "data"), once(server, "close")]);
    const address = /http:\S+/.exec(String(printed))?.[0];
    if (!address) throw new Error("spillway web printed no address.");
    await use(address);
  } finally {
    server.kill();
  }
}
