// Solves other people's boards with the built command: node scripts/checks/solve-samples.js FOLDER
// FOLDER holds ist/, where each .txt has its solution in a .out, and net-ids.txt, where each ID has one solution.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../setup/programs.js";

const [folder] = process.argv.slice(2);
const solve = (...args) =>
  execFileSync(process.execPath, [join(ROOT, "dist/cli.js"), "solve", ...args], { encoding: "utf8" }).trimEnd();
const read = (path) => readFileSync(path, "utf8").trimEnd();

const boards = readdirSync(join(folder, "ist")).filter((name) => name.endsWith(".txt"));
assert(boards.length > 0, "There are no ist boards.");
for (const path of boards.map((name) => join(folder, "ist", name))) {
  assert.equal(solve(path), read(path.replace(/txt$/, "out")), `${path} was not solved as its .out file has it.`);
}
console.log(`${boards.length} ist boards were solved as their .out files have them.`);

/** Checks an answer in the ID's own terms (right 1, up 2, left 4, down 8), owing nothing to the solver's code. */
function checkSolved(id, solved) {
  const [, across, down, wrap, body] = /^(\d+)x(\d+)(w?):(.*)$/.exec(solved);
  const [width, height] = [Number(across), Number(down)];
  const [tiles, given] = [body, id.split(":")[1]].map((digits) => digits.match(/[\da-f][vh]*/g));
  const bits = (tile) => Number.parseInt(tile[0], 16);
  assert.equal(tiles.length, given.length);
  const reached = new Set([0]);
  for (const at of reached) {
    const turns = [0, 1, 2, 3].map((quarters) => ((bits(given[at]) * 17) >> quarters) & 15);
    assert(turns.includes(bits(tiles[at])), `${id}: tile ${at} has changed shape.`);
    for (const way of [0, 1, 2, 3].filter((way) => bits(tiles[at]) & (1 << way))) {
      const [x, y] = [(at % width) + [1, 0, -1, 0][way], Math.floor(at / width) + [0, -1, 0, 1][way]];
      const next = ((y + height) % height) * width + ((x + width) % width);
      const inside = wrap || (x >= 0 && x < width && y >= 0 && y < height);
      const walled = (way === 0 && given[at].includes("v")) || (way === 3 && given[at].includes("h"));
      assert(inside && !walled && bits(tiles[next]) & (1 << (way ^ 2)), `${id}: tile ${at} has an open end.`);
      reached.add(next);
    }
  }
  assert.equal(reached.size, tiles.length, `${id}: some tiles are cut off.`);
}

const ids = read(join(folder, "net-ids.txt")).split("\n");
const answers = solve("--json", join(folder, "net-ids.txt")).split("\n");
assert.equal(answers.length, ids.length);
for (const [index, id] of ids.entries()) {
  const { solutions, board } = JSON.parse(answers[index]);
  assert.equal(solutions, 1, `${id} has one solution.`);
  checkSolved(id, board);
}
console.log(`${ids.length} Net IDs were solved, each with one solution.`);
