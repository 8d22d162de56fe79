// Runs Stryker on one in every so many stretches of the rules, for a quick estimate:
// node scripts/mutation/sample.js EVERY FIRST [WORKERS]
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { Stryker } from "@stryker-mutator/core";

/** Lines. A mutant counts only if it lies wholly inside a stretch, so the emptying of long blocks is left out. */
const STRETCH = 12;

const [every = 10, first = 0, concurrency] = process.argv.slice(2).map(Number);
const { mutate: patterns } = JSON.parse(readFileSync("stryker.config.json", "utf8"));

/** As Stryker reads its patterns: the last that matches decides. */
function isMutated(path) {
  const last = patterns.findLast((pattern) => posix.matchesGlob(path, pattern.replace(/^!/, "")));
  return last !== undefined && !last.startsWith("!");
}

const files = readdirSync("src", { recursive: true })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter(isMutated)
  .sort();
const stretches = files.flatMap((path) => {
  const lines = readFileSync(path, "utf8").split("\n").length;
  const startOf = (stretch) => stretch * STRETCH + 1;
  return Array.from({ length: Math.ceil(lines / STRETCH) }, (_, at) => `${path}:${startOf(at)}-${startOf(at + 1) - 1}`);
});
const mutate = stretches.filter((_, at) => at % every === first);
await new Stryker({ mutate, ...(concurrency && { concurrency }) }).runMutationTest();
