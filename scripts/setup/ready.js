// Brings a checkout from freshly cloned to built, doing only what has not been done.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { npm, ROOT, stop, succeeds } from "./programs.js";

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

export function installPackages() {
  const [major, minor] = process.versions.node.split(".").map(Number);
  if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
    stop(`Spillway needs Node 20.19, or 22.12 or later, and this is ${process.version}. See https://nodejs.org.`);
  }
  const installed = packagesIn("node_modules/.package-lock.json");
  const missing = ([path, { version, optional }]) => path !== "" && !optional && installed[path]?.version !== version;
  if (!Object.entries(packagesIn("package-lock.json")).some(missing)) return;
  console.error("Installing packages…");
  // An npm that is running this script passes on its own settings, such as --global.
  const plain = ["--include=dev", "--no-global", "--no-dry-run", "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!npm("ci", ...plain, "--loglevel=error")) stop("npm could not install the packages. Its reasons are above.");
}

/** When a file, or anything in a folder, last changed. What is not there is older than everything. */
function changedAt(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  const inside = stats?.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats?.mtimeMs ?? 0, ...inside);
}

const SOURCES = ["src", "levels", "scripts", "vite.config.js", "package.json", "package-lock.json"];
const BUILT = { page: "dist/index.html", site: "dist/site/sw.js", cli: "dist/cli.js", library: "dist/index.mjs" };

/** Builds those of the named parts of dist/ that are older than the sources. */
export function build(parts = Object.keys(BUILT)) {
  const newest = Math.max(...SOURCES.map((path) => changedAt(join(ROOT, path))));
  const stale = parts.filter((part) => changedAt(join(ROOT, BUILT[part])) <= newest);
  if (stale.length === 0) return;
  console.error("Building…");
  if (!succeeds(process.execPath, ["scripts/build/all.js", ...stale])) stop("The build failed. Its reasons are above.");
}
