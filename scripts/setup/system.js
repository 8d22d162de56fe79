// The programs that the tests need and npm cannot provide.
import { existsSync, readdirSync } from "node:fs";
import { dirname } from "node:path";
import { findChromium, findHeadlessShell } from "./chromium.js";
import { onPath, stop, succeeds, tool } from "./programs.js";

/** Installs Debian packages, where that needs no password. */
function aptInstall(...names) {
  if (!onPath("apt-get")) return false;
  const [program, ...args] = [...(process.getuid() === 0 ? [] : ["sudo", "-n"]), "apt-get", "-qq"];
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  console.error(`Installing ${names.join(", ")}…`);
  // One unreachable source fails the update, though the package may come from another.
  succeeds(program, [...args, "update"], options);
  return succeeds(program, [...args, "install", "-y", "--no-install-recommends", ...names], options);
}

export function needChromium() {
  if (!findChromium()) aptInstall("chromium");
  // Debian builds the shell beside its Chromium. The tests are slower without it, but run.
  if (onPath("chromium") && !process.env.CHROMIUM && !findHeadlessShell()) {
    aptInstall("chromium-headless-shell");
  }
  if (findChromium()) return;
  if (tool("@playwright/test", "install", "chromium") && findChromium()) return;
  stop(
    "The browser tests need Chromium or Chrome, and none could be found or installed.\n" +
      "Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.",
  );
}

export function needProgram(name, packages = [name]) {
  if (onPath(name) || (aptInstall(...packages) && onPath(name))) return;
  stop(`The tests need ${name}. Install it (on Debian: sudo apt-get install ${packages.join(" ")}).`);
}

/** The folder of PostgreSQL's own programs, which Debian keeps off the PATH. */
export function needPostgres() {
  const debian = "/usr/lib/postgresql";
  const find = () =>
    [onPath("initdb"), ...(existsSync(debian) ? readdirSync(debian) : []).map((name) => `${debian}/${name}/bin/initdb`)]
      .filter((path) => path && existsSync(path))
      .map(dirname)[0];
  if (!find()) aptInstall("postgresql");
  return find() ?? stop("The tests need PostgreSQL. Install it (on Debian: sudo apt-get install postgresql).");
}
