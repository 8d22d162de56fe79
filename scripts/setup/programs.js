// Finding and running other programs. This runs before anything is installed, so it uses only Node.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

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
  // npm passes a user's allow-scripts line on to its scripts as a variable, and then refuses it in that form.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([key]) => !/^npm_config_allow.scripts$/i.test(key)),
  );
  if (own?.endsWith("npm-cli.js")) return succeeds(process.execPath, [own, ...args], { env });
  return succeeds("npm", args, { env, shell: process.platform === "win32" });
}

/** Runs the command of an installed package and says whether it succeeded. */
export function tool(name, ...args) {
  const folder = join(ROOT, "node_modules", name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const script = join(folder, typeof bin === "string" ? bin : Object.values(bin)[0]);
  return succeeds(process.execPath, [script, ...args], { stdio: ["ignore", 1, 2] });
}

export function stop(message) {
  console.error(message);
  process.exit(1);
}
