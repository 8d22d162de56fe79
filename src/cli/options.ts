// The options that several commands take.

import type { Command } from "commander";
import { isRoomName } from "../formats/links/options.ts";
import { refuse } from "../formats/parsing/value.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { OUTLINES } from "../turning/board.ts";

export const ASCII = ["--ascii", "draw with plain ASCII characters"] as const;

/** Adds the options that shape a puzzle, but for its size. */
export function withPuzzleOptions(command: Command): Command {
  return command
    .option("--difficulty <name>", "a puzzle's: easy, medium or hard; Net also expert (default: easy)")
    .option("--grid <name>", `Net: ${TILING_NAMES.join(", ")} (default: square)`)
    .option("--outline <name>", `Net: cut the board to a shape: ${OUTLINES.join(", ")}`)
    .option("--branching <0..1>", "Net: from long corridors to many branches (default: 0.5)")
    .option("--wrap", "Net: join opposite edges")
    .option("--walls <0..1>", "Net: the share of the possible walls to put up");
}

/** Reads `--server` and `--room`. The first may be a bare host and port, or a link to a room or a recovery code. */
export function readServer(typed: string, named?: string): { server: string; room?: string; code?: string } {
  const text = typed.trim().replace(/^ws(s?:\/\/)/i, "http$1");
  // A name with no port is on the internet, and a token must not cross that in the clear.
  const isPublic = /^[^:/]+\.[a-z]+(\/|#|$)/i.test(text) && !/\.local(host)?(\/|#|$)/i.test(text);
  const url = URL.parse(text.includes("://") ? text : `http${isPublic ? "s" : ""}://${text}`);
  if (!url || !/^https?:$/.test(url.protocol)) {
    return refuse({ name: "--server", text: typed }, "an address such as http://192.168.1.5:1989");
  }
  const linked = new URLSearchParams(url.hash.slice(1));
  const room = named?.trim() ?? linked.get("room") ?? undefined;
  if (room !== undefined && !isRoomName(room)) {
    return refuse({ name: "--room", text: room }, "1 to 40 letters, digits and hyphens");
  }
  return {
    server: url.origin + url.pathname.replace(/\/*(index\.html)?$/, ""),
    room,
    code: linked.get("recover") ?? undefined,
  };
}
