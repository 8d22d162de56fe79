// The programs that the tests need and npm cannot provide.
import { findChromium } from "./chromium.js";
import { onPath, stop, succeeds, tool } from "./programs.js";

/** Installs a Debian package, where that needs no password. */
function aptInstall(name) {
  if (!onPath("apt-get")) return false;
  const [program, ...args] = [...(process.getuid() === 0 ? [] : ["sudo", "-n"]), "apt-get", "-qq"];
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  console.error(`Installing ${name}…`);
  // One unreachable source fails the update, though the package may come from another.
  succeeds(program, [...args, "update"], options);
  return succeeds(program, [...args, "install", "-y", "--no-install-recommends", name], options);
}

export function needChromium() {
  if (findChromium() || (aptInstall("chromium") && findChromium())) return;
  if (tool("@playwright/test", "install", "chromium") && findChromium()) return;
  stop(
    "The browser tests need Chromium or Chrome, and none could be found or installed.\n" +
      "Install one (on Debian: sudo apt-get install chromium), or set CHROMIUM to its path.",
  );
}

export function needProgram(name, debianPackage) {
  if (onPath(name) || (aptInstall(debianPackage) && onPath(name))) return;
  stop(`The terminal tests need ${name}. Install it (on Debian: sudo apt-get install ${debianPackage}).`);
}
