// Finding and running other programs. This runs before anything is installed, so it uses only Node.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

export const ROOT = resolve(import.meta.dirname, "..");

/** The full path of a program on the PATH, or undefined. */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, process.platform === "win32" ? `${name}.exe` : name)).find(existsSync);
}

/** Runs a program in the project's folder and says whether it succeeded. All it prints goes to standard error. */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** Runs the npm that started this script, or else the one on the PATH. */
export function npm(...args) {
  const own = process.env.npm_execpath;
  if (own?.endsWith("npm-cli.js")) return succeeds(process.execPath, [own, ...args]);
  return succeeds("npm", args, { shell: process.platform === "win32" });
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
