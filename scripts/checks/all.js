// npm test: installs what it needs, then runs every check, or only those named: npm test -- lint unit
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { ROOT, stop, succeeds, tool } from "../setup/programs.js";
import { build, installPackages } from "../setup/ready.js";
import { needChromium, needProgram } from "../setup/system.js";

const MOST_PAGE_BYTES = 150_000;

const CHECKS = {
  lint: () => tool("@biomejs/biome", "check", "--error-on-warnings"),
  types: () => ["core", "web", "node"].map((name) => tool("typescript", "-p", `tsconfig/${name}.json`)).every(Boolean),
  layers: async () => (await import("./layers.js")).layersHold(),
  unused: () => tool("knip"),
  build: () => succeeds(process.execPath, ["scripts/build/all.js"]),
  size() {
    build(["page"]);
    const bytes = gzipSync(readFileSync("dist/index.html")).length;
    console.log(`The page is ${bytes} bytes gzipped, and may be ${MOST_PAGE_BYTES}.`);
    return bytes <= MOST_PAGE_BYTES;
  },
  package() {
    build();
    return tool("publint", "--strict");
  },
  unit: () => tool("vitest", "run", "--project", "unit*"),
  process() {
    build();
    needProgram("git", "git");
    needProgram("python3", "python3");
    return tool("vitest", "run", "--project", "process");
  },
  browser() {
    build(["page", "cli"]);
    needChromium();
    return tool("@playwright/test", "test");
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) stop(`There is no check called ${unknown}. Choose from: ${Object.keys(CHECKS).join(" ")}`);

process.chdir(ROOT);
installPackages();
const failed = [];
for (const name of asked.length > 0 ? asked : Object.keys(CHECKS)) {
  console.log(`\n== ${name}`);
  if (!(await CHECKS[name]())) failed.push(name);
}
if (failed.length > 0) stop(`\nFailed. To run these again: npm test -- ${failed.join(" ")}`);
console.log("\nAll passed.");
