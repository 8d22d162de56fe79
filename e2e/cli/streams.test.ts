import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { CLI, fileOf } from "./spillway.ts";

/** Far more than any test waits for. */
const ENDLESS = ["generate", "net", "--count", "1000000", "--size", "30"];

function started(program, args) {
  const child = spawn(program, args, { env: { ...process.env, TERM: "xterm" } });
  onTestFinished(() => void child.kill());
  return child;
}

test.each([
  ["generate", () => ENDLESS],
  ["solve", () => ["solve", fileOf("2x2:3333\n".repeat(100_000))]],
  ["flow", () => ["flow", fileOf(">─\n---\n".repeat(20_000))]],
])("%s ends quietly when its reader has gone", async (_, args) => {
  const child = started(process.execPath, [CLI, ...args()]);
  const stderr = text(child.stderr);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await stderr).toBe("");
});

test("a closed standard error loses neither the answer nor the exit status", async () => {
  const child = started(process.execPath, [CLI, "solve", "-"]);
  child.stderr.destroy();
  child.stdin.end("2x1:25\n".repeat(50));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "// no solution\n".repeat(50) });
});

/** Runs a command with only its standard error on a terminal, and prints what shows there up to a second "%". */
const WATCH = `
import os, subprocess, sys
screen, terminal = os.openpty()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=terminal)
os.close(terminal)
shown = b""
try:
    while shown.count(b"%") < 2:
        shown += os.read(screen, 1000) or b"%%"
finally:
    child.kill()
    sys.stdout.buffer.write(shown)
`;

test("long work shows its progress on a terminal, on one line", async () => {
  const shown = await text(started("python3", ["-c", WATCH, process.execPath, CLI, ...ENDLESS]).stdout);
  expect(shown.replaceAll("\x1b[K", "")).toMatch(/^(\r+Generating \[[= ]{20}\] \d+%){2,}\r*$/);
});

test("and shows none anywhere else", () => {
  const { stderr } = spawnSync(process.execPath, [CLI, ...ENDLESS], {
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 1500,
  });
  expect(String(stderr)).toBe("");
});
