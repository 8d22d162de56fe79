import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { Pty, SPILLWAY } from "../terminal/pty.ts";
import { CLI, fileOf, spillway, steadyClock } from "./spillway.ts";

/** Far more than any test waits for. */
const ENDLESS = ["generate", "net", "--count", "1000000", "--size", "30"];

function started(args) {
  const child = spawn(process.execPath, [CLI, ...args]);
  onTestFinished(() => void child.kill());
  return child;
}

test.each([
  ["generate", () => ENDLESS],
  ["solve", () => ["solve", fileOf("2x2:3333\n".repeat(100_000))]],
  ["flow", () => ["flow", fileOf(">─\n---\n".repeat(20_000))]],
])("%s ends quietly when its reader has gone", async (_, args) => {
  const child = started(args());
  const stderr = text(child.stderr);
  await once(child.stdout, "data");
  child.stdout.destroy();
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await stderr).toBe("");
});

test("a closed standard error loses neither the answer nor the exit status", async () => {
  const child = started(["solve", "-"]);
  child.stderr.destroy();
  child.stdin.end("2x1:25\n".repeat(50));
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect({ status, stdout }).toEqual({ status: 1, stdout: "// no solution\n".repeat(50) });
});

test("long work shows its progress on a terminal, on one line, which an error then replaces", async () => {
  const boards = fileOf("2x2:3333\n".repeat(2000));
  const solve = [...SPILLWAY, "solve", boards, "--timeout", "0.8"];
  const terminal = new Pty(["sh", "-c", '"$@" > /dev/null', "sh", ...solve], { env: steadyClock() });
  onTestFinished(() => terminal.close());
  expect(await terminal.exited).toBe(3);
  expect(terminal.output).toMatch(/^Solving \[[= ]{20}\] \d+%/);
  expect(terminal.text.trim()).toBe("error: Gave up at the time limit of 0.8 s. Allow longer with --timeout.");
});

test("and shows none anywhere else", () => {
  const { stderr } = spillway(["solve", "--timeout", "0.8"], { input: "2x2:3333\n".repeat(2000), env: steadyClock() });
  expect(stderr).toMatch(/^error: Gave up[^\r]*$/);
});
