// What the game weighs as one file. `page bytes` measures a first visit to the served game.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report } from "./report.ts";

const page = readFileSync("dist/index.html");
report("dist/index.html", page.length / 1000, "kB");
report("  gzipped", gzipSync(page).length / 1000, "kB");
