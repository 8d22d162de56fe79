// Builds everything into dist/, or only the parts named: node scripts/build/all.js [page] [site] [cli] [library]
import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import { build } from "vite";
import { ROOT, stop, tool } from "../setup/programs.js";

process.chdir(ROOT);

const bundle = (mode) => build({ mode, logLevel: "warn" });

/** Tells Node and TypeScript what kind of module the files in a folder are. */
function markAs(type, folder) {
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/package.json`, `{ "type": "${type}" }\n`);
}

/** Puts compressed copies beside each text file in a folder, for a server to send as they are. */
function compress(folder) {
  for (const name of readdirSync(folder, { recursive: true })) {
    if (!/\.(html|js|css|svg|md|webmanifest)$/.test(name)) continue;
    const bytes = readFileSync(`${folder}/${name}`);
    writeFileSync(`${folder}/${name}.br`, brotliCompressSync(bytes));
    writeFileSync(`${folder}/${name}.gz`, gzipSync(bytes, { level: 9 }));
  }
}

const parts = {
  page: () => bundle("page"),
  async site() {
    await bundle("site");
    compress("dist/site");
  },
  async cli() {
    rmSync("dist/cli", { recursive: true, force: true });
    markAs("commonjs", "dist");
    await bundle("cli");
    chmodSync("dist/cli.js", 0o755);
  },
  async library() {
    rmSync("dist/types", { recursive: true, force: true });
    markAs("module", "dist/types");
    if (!tool("typescript", "-p", "tsconfig/library.json")) stop("The library's types could not be written.");
    await bundle("library");
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(parts, name));
if (unknown) stop(`There is no part called ${unknown}. Choose from: ${Object.keys(parts).join(" ")}`);
await Promise.all((asked.length > 0 ? asked : Object.keys(parts)).map((name) => parts[name]()));
