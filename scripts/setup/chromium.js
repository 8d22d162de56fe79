import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { join } from "node:path";
import { onPath } from "./programs.js";

/** The tests need no network, so keep the browser from using it. */
export const CHROMIUM_ARGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome"];

function usualPlaces() {
  const { PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32, LOCALAPPDATA } = process.env;
  const mac = ["Google Chrome", "Chromium"].map((name) => `Applications/${name}.app/Contents/MacOS/${name}`);
  return [
    "/opt/google/chrome/chrome",
    "/snap/bin/chromium",
    ...mac.flatMap((path) => [join("/", path), join(homedir(), path)]),
    ...[PROGRAMFILES, programFiles32, LOCALAPPDATA]
      .filter(Boolean)
      .map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
  ];
}

function playwrightsOwn() {
  return createRequire(import.meta.url)("@playwright/test").chromium.executablePath();
}

/** Chromium without its windows, which starts a tab in half the time. Debian has it as a package of its own. */
export function findHeadlessShell() {
  return process.env.CHROMIUM ? undefined : onPath("chromium-headless-shell");
}

/** The path of a Chromium or Chrome, or undefined if there is none. The CHROMIUM variable chooses one. */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) {
    const path = existsSync(chosen) ? chosen : onPath(chosen);
    if (!path) throw new Error(`CHROMIUM is set to ${chosen}, but there is no such program.`);
    return path;
  }
  return NAMES.map(onPath).find(Boolean) ?? usualPlaces().find(existsSync) ?? [playwrightsOwn()].find(existsSync);
}
