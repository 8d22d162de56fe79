// Solves hexapipes' own puzzles with the built command: node scripts/checks/solve-hexapipes.js FOLDER
// FOLDER holds each puzzle as NAME.json, with its solution beside it as NAME.solved.json.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../setup/programs.js";

const [folder] = process.argv.slice(2);
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const paths = readdirSync(folder)
  .filter((name) => name.endsWith(".json") && !name.endsWith(".solved.json"))
  .map((name) => join(folder, name));
assert(paths.length > 0, "There are no hexapipes boards.");

for (const path of paths) {
  const answer = JSON.parse(execFileSync(process.execPath, [join(ROOT, "dist/cli.js"), "solve", "--json", path]));
  assert.equal(answer.solutions, 1, `${path} has one solution.`);
  const { grid = "hexagonal", width, height, wrap, comment } = read(path);
  const { tiles } = read(path.replace(/json$/, "solved.json"));
  const kept = comment?.trim() && { comment: comment.trim().replace(/\s+/g, " ") };
  assert.deepEqual(
    JSON.parse(answer.board),
    { grid, width, height, wrap, tiles, ...kept },
    `${path} was solved wrongly.`,
  );
}
console.log(`${paths.length} hexapipes boards were solved as their .solved.json files have them.`);
