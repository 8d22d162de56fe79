// Runs Stryker on one in every so many stretches of the rules, for a quick estimate: node scripts/mutation/sample.js 10
import { readdirSync, readFileSync } from "node:fs";
import { Stryker } from "@stryker-mutator/core";

/** Lines. A mutant counts only if it lies wholly inside a stretch, so the emptying of long blocks is left out. */
const STRETCH = 12;

const [every = 10, first = 0] = process.argv.slice(2).map(Number);
const files = readdirSync("src", { recursive: true })
  .map((path) => `src/${path.replaceAll("\\", "/")}`)
  .filter((path) => /^src\/(pipes|laying|turning)\/.*\.ts$/.test(path) && !/\/bot\/|\.test(ing)?\.ts$/.test(path))
  .sort();
const stretches = files.flatMap((path) => {
  const lines = readFileSync(path, "utf8").split("\n").length;
  const startOf = (stretch) => stretch * STRETCH + 1;
  return Array.from({ length: Math.ceil(lines / STRETCH) }, (_, at) => `${path}:${startOf(at)}-${startOf(at + 1) - 1}`);
});
await new Stryker({ mutate: stretches.filter((_, at) => at % every === first) }).runMutationTest();
