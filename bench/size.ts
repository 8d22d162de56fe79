// What the page weighs. It is one file, so this is all that a player downloads.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { report } from "./report.ts";

const page = readFileSync("dist/index.html", "utf8");
const kilobytes = (text: string) => gzipSync(text).length / 1000;

const PARTS = {
  script: /<script.*<\/script>/s,
  typeface: /data:font[^)]*/,
  "style and typeface": /<style.*<\/style>/s,
};

report("The page, gzipped", kilobytes(page), "kB", { atMost: 150 });
for (const [name, part] of Object.entries(PARTS)) {
  report(`  without its ${name}`, kilobytes(page.replace(part, "")), "kB");
}
