import { dayOf, type Host } from "../app/host.ts";
import { fileStore, saveFile } from "./files.ts";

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
    address: () => undefined,
    copy: (text) => write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`),
    saveFile,
    quit,
  };
}
