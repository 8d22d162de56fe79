import { expect, test } from "vitest";
import { Player } from "../../src/app/app.testing.ts";
import { jsonLines, spillway } from "./spillway.ts";

const rated = (input, ...flags) => {
  const { status, stdout } = spillway(["rate", "--json", ...flags], { input });
  return [status, ...jsonLines(stdout)];
};

test("it gives the editor's verdict", () => {
  const level = "target: 5\nfuse: 4\n>..\n...\n...\n";
  const player = new Player().start("mode=editor");
  const { editor } = player.app.screen;
  player.app.edit(() => editor.draft.type(level));
  while (!editor.judging.done) player.wait(100);
  const { slow, quick, difficulty, stars } = editor.judging.verdict;
  expect(rated(level)).toEqual([0, { slow, quick, difficulty, stars }]);
});

test("each kind of board has its answer, in order", () => {
  const boards = ["mode: net\n╷╴", "5x5:8686247dd4cdbc328fe215994", "mode: tap\ntap: 0\ndrain: 0\n─"];
  expect(rated(boards.join("\n---\n"))).toEqual([
    0,
    { solutions: 1, difficulty: "easy" },
    { solutions: 2, difficulty: null },
    { par: 1 },
  ]);
});

test("what cannot be won is the answer no", () => {
  const boards = [">#.", "mode: net\n╶┼", "mode: tap\ntap: 0\ndrain: 0\n┐"];
  const level = { slow: 0, quick: 0, difficulty: null, stars: null };
  expect(rated(boards.join("\n---\n"))).toEqual([1, level, { solutions: 0, difficulty: null }, { par: null }]);
  expect(spillway(["rate"], { input: ">#." }).stdout).toMatch(/^It cannot be won\. The source .* is walled in/);
});
