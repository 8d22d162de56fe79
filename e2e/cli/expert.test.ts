import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fileOf, spillway } from "./spillway.ts";

test("the bot plays a bonus round, which is always won, and two queues, and both replays verify", () => {
  for (const [args, mark] of [
    [["--mode", "bonus"], /drop: yes/],
    [["--mode", "rush", "--level", "4", "--queues", "2"], /queues: 2.*L\d+\.1/],
  ]) {
    const file = fileOf("");
    expect(JSON.parse(spillway(["bot", ...args, "--record", file, "--json"]).stdout).wins).toBe(1);
    expect(readFileSync(file, "utf8")).toMatch(mark);
    expect(spillway(["replay", "--verify", file]).status).toBe(0);
  }
});

test("generate takes --queues, and refuses a third", () => {
  expect(spillway(["generate", "rush", "--queues", "2"]).stdout).toContain("\nqueues: 2\n");
  expect(spillway(["generate", "rush", "--queues", "3"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("1 to 2"),
  });
});
