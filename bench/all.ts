// Runs every benchmark, or only those named, one at a time so that none slows another: npm run bench -- net tap
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { cpus } from "node:os";

const sources = new Map(
  readdirSync("bench")
    .filter((file) => file.endsWith(".ts") && file !== "all.ts")
    .map((file) => [file.slice(0, -".ts".length), readFileSync(`bench/${file}`, "utf8")]),
);
// A file that another imports is a part of benchmarks, not one itself.
const isPart = (name: string) => [...sources.values()].some((source) => source.includes(`from "./${name}.ts"`));
const benchmarks = [...sources.keys()].filter((name) => !isPart(name));

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !benchmarks.includes(name));
if (unknown) {
  console.error(`There is no benchmark called ${unknown}. Choose from: ${benchmarks.join(" ")}`);
  process.exit(2);
}

const node = (...args: string[]) => spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
if (!node("scripts/setup/prepare.js")) process.exit(1);
console.log(`Node ${process.versions.node} on ${cpus().length} x ${cpus()[0].model}`);
const failed = (asked.length > 0 ? asked : benchmarks).filter((name) => {
  console.log(`\n== ${name}`);
  return !node("scripts/run.js", `bench/${name}.ts`);
});
if (failed.length > 0) {
  console.error(`\nFailed or missed a bound: ${failed.join(" ")}`);
  process.exitCode = 1;
}
