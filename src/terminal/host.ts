import { dayOf, type Host } from "../app/host.ts";
import { fileStore, saveFile } from "./files.ts";

/** On Windows, Node reads a console's mouse and pastes only from 22.17 and 24.2 on. */
export function passesKeysOnly(platform: string, version: string): boolean {
  const [major, minor] = version.split(".").map(Number);
  return platform === "win32" && !(major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17));
}

/** The world as the game sees it from a terminal. */
export function terminalHost(write: (text: string) => void, wake: () => void, quit: () => void): Host {
  return {
    face: "terminal",
    store: fileStore(),
    clock: () => process.uptime() * 1000,
    now: Date.now,
    today: () => dayOf(new Date()),
    unique: () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
    later: (call, milliseconds) => void setTimeout(call, milliseconds),
    wake,
    isSmall: () => false,
    prefersStill: () => false,
    keysOnly: passesKeysOnly(process.platform, process.versions.node),
    address: () => undefined,
    copy: (text) => write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`),
    saveFile,
    quit,
  };
}
