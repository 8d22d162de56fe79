// Runs a TypeScript script, which Node 20 cannot do by itself: node scripts/run.js FILE [ARGUMENTS]
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { bundle } from "./build/bundle.js";

const [entry] = process.argv.splice(2, 1);
const outfile = resolve(import.meta.dirname, `../node_modules/.cache/run-${process.pid}.mjs`);
await bundle({ entryPoints: [entry], outfile, packages: "external" });
process.on("exit", () => rmSync(outfile, { force: true }));
await import(pathToFileURL(outfile).href);
