import { dayOf, type Host } from "../app/services/host.ts";
import { inPart } from "../app/services/parts.ts";
import { clamp } from "../pipes/clamp.ts";
import type { Size } from "../pipes/grid.ts";
import { TAP_SIZE } from "../turning/board.ts";
import { fileStore, saveFile } from "./files.ts";

const pictures = inPart("menus", () => import("./saved-picture.ts"));

/** On Windows, Node reads a console's mouse and pastes only from 22.17 and 24.2 on. */
export function passesKeysOnly(platform: string, version: string): boolean {
  const [major, minor] = version.split(".").map(Number);
  return platform === "win32" && !(major > 24 || (major === 24 && minor >= 2) || (major === 22 && minor >= 17));
}

/** The largest Tap up to the usual one whose squares are 6 cells by 3, with the frame and the words round it. */
export function readableTapSize(columns: number, rows: number): Size {
  const fitting = (cells: number, each: number, most: number) => clamp(Math.floor(cells / each), 4, most);
  return { width: fitting(columns - 4, 6, TAP_SIZE.width), height: fitting(rows - 5, 3, TAP_SIZE.height) };
}

/** The world as the game sees it from a terminal. */
export function terminalHost(write: (text: string) => void, wake: () => void, quit: () => void): Host {
  return {
    can: new Set(),
    tilings: ["square", "hexagonal"],
    store: fileStore(),
    clock: () => process.uptime() * 1000,
    now: Date.now,
    today: () => dayOf(new Date()),
    unique: () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8),
    later: (call, milliseconds) => void setTimeout(call, milliseconds),
    whenSpare: (call) => call(),
    wake,
    tapSize: () => readableTapSize(process.stdout.columns, process.stdout.rows),
    prefersStill: () => false,
    keysOnly: passesKeysOnly(process.platform, process.versions.node),
    address: () => undefined,
    copy: (text) => write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`),
    saveFile,
    savePicture: (...picture) => pictures().savePicture(...picture),
    quit,
  };
}
