import { expect, test } from "vitest";
import { fileOf, jsonLines, spillway } from "./spillway.ts";

const LOOP = "mode: rush\ntarget: 10\nfuse: 12\npace: 0.9\n...┌┐.\n.>─┼┘#\n...└─.\n";

test("--json gives the distance, the end and the path, with a cross in it twice", () => {
  const path = "[[2,1],[3,1],[4,1],[4,0],[3,0],[3,1],[3,2],[4,2]]";
  const stdout = `{"distance":8,"end":"empty","path":${path}}\n`;
  expect(spillway(["flow", fileOf(LOOP), "--json"])).toEqual({ status: 0, stdout, stderr: "" });
});

test("many boards on standard input are answered in order, and every end has its name", () => {
  const boards = [">─", ">.", ">#", ">┐\n└┘", ">│", "d: drain west\n>─d"];
  const { status, stdout } = spillway(["flow", "-", "--json"], { input: boards.join("\n---\n") });
  expect(status).toBe(0);
  expect(jsonLines(stdout).map(({ end, distance }) => `${end} ${distance}`)).toEqual(
    "edge 1,empty 0,blocked 0,full 3,mismatch 0,drain 1".split(","),
  );
});

test("without --json it says the same in words", () => {
  expect(spillway(["flow"], { input: ">─#" }).stdout).toBe(
    "Distance: 1\nEnd: blocked (from [1, 0] the water leaks against a blocked square)\nPath: [1, 0]\n",
  );
});

test("--explain shows the test on each neighbour", () => {
  const { stdout } = spillway(["flow", "--explain"], { input: ">─│" });
  expect(stdout.match(/^Step \d$|mask & entry.*/gm)).toEqual([
    "Step 1",
    "mask & entry = 1010 & 1000 (west) = 1000.",
    "Step 2",
    "mask & entry = 0101 & 1000 (west) = 0000.",
  ]);
  const [{ steps }] = jsonLines(spillway(["flow", "--explain", "--json"], { input: ">─│" }).stdout);
  expect(steps).toHaveLength(2);
  for (const line of steps.flat()) expect(stdout).toContain(line);
});

test("a file from a Windows editor reads as the clean one does", () => {
  const typed = `\ufeffMy board\n\n${LOOP.replace("mode: rush", "MODE: Rush").replace("0.9", "0,9")}`;
  const saved = fileOf(Buffer.from(typed.replaceAll("\n", " \r\n  ").replaceAll("─", "═"), "utf16le"));
  expect(spillway(["flow", saved])).toEqual(spillway(["flow", fileOf(LOOP)]));
});
