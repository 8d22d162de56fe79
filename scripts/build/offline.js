import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { bundle } from "./bundle.js";

const FILES = fileURLToPath(new URL("../../src/web/offline/files", import.meta.url));
const WORKER = fileURLToPath(new URL("../../src/web/offline/worker.ts", import.meta.url));

/** Puts the manifest, the icons and the service worker beside the index.html in a folder. */
export async function writeOffline(folder) {
  const names = readdirSync(FILES).filter((name) => !name.startsWith("."));
  for (const name of names) cpSync(join(FILES, name), join(folder, name));
  // A browser looks for an update only by comparing the worker's bytes, so they must change when any file does.
  const version = createHash("sha256");
  for (const name of ["index.html", ...names]) version.update(readFileSync(join(folder, name)));
  await bundle({
    entryPoints: [WORKER],
    outfile: join(folder, "sw.js"),
    platform: "browser",
    target: "es2022",
    format: "iife",
    minify: true,
    define: { FILES: JSON.stringify(["./", ...names]) },
    banner: { js: `// ${version.digest("hex")}` },
  });
}
