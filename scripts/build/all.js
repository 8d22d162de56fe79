// Builds everything into dist/, or only the parts named: node scripts/build/all.js [page] [cli] [library]
import { appendFileSync } from "node:fs";
import { resolve } from "node:path";
import { stop } from "../setup/programs.js";
import { bundle } from "./bundle.js";
import { writeCommand } from "./command.js";
import { licencesIn } from "./licences.js";
import { writeOffline } from "./offline.js";

process.chdir(resolve(import.meta.dirname, "../.."));

const parts = {
  async page() {
    const { build } = await import("vite");
    await build({ logLevel: "warn" });
    await writeOffline("dist");
  },
  cli: () => writeCommand("dist"),
  async library() {
    const { writeDeclarations } = await import("./declarations.js");
    writeDeclarations("dist/types");
    const outfile = "dist/index.mjs";
    const settings = { platform: "neutral", target: "es2022", metafile: true };
    const { metafile } = await bundle({ entryPoints: ["src/index.ts"], outfile, ...settings });
    appendFileSync(outfile, licencesIn(metafile));
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) stop(`There is no part called ${unknown}. Choose from: ${Object.keys(parts).join(" ")}`);
await Promise.all((asked.length > 0 ? asked : Object.keys(parts)).map((name) => parts[name]()));
