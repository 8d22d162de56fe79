import type { Kind, Piece } from "../../laying/piece.ts";
import { SIDES, type Side } from "../../pipes/side.ts";
import type { CellColour } from "../palette.ts";
import { SCROLL_ARROWS } from "./frame.ts";
import type { CellPatch } from "./patch.ts";
import type { Stroke } from "./sheet.ts";

export const DRY_PIPE: Stroke = { line: "light", ink: "dry", tube: "dryTube" };
const FIXED_PIPE: Stroke = { line: "double", ink: "text", tube: "fixedTube" };

/** On one board for two, the second seat's dry pipe is a double line. */
const OWNED_PIPES: readonly Stroke[] = [
  { line: "light", ink: "dry", tube: "dryTube" },
  { line: "double", ink: "rival", tube: "faultTube" },
];

export function wetPipe(patch: CellPatch, line: Stroke["line"], foaming = false): Stroke {
  if (foaming) return { line: "heavy", ink: "accent", tube: "spray" };
  return { line, ink: patch.sheet.tubes ? "foam" : "water", tube: "wetTube" };
}

/** Each special piece has a sign of its own, so that none depends on its colour. */
const BADGES: Partial<Record<Kind, readonly [text: string, colour: CellColour]>> = {
  bonus: [" ★ ", "accent"],
  reservoir: ["(≈)", "muted"],
  pump: ["»P«", "wall"],
  drain: ["[◎]", "coach"],
};

export function dryStroke({ kind, owner }: Piece): Stroke {
  if (owner !== undefined) return OWNED_PIPES[owner];
  return kind === "fixed" ? FIXED_PIPE : DRY_PIPE;
}

/** All of a piece but its pipe. */
export function drawFittings(patch: CellPatch, { kind, mask, outlet, owner, fallen }: Piece, wet: boolean): void {
  const { shaded, ascii } = patch.sheet.screen.look;
  const badge = BADGES[kind];
  if (fallen) {
    patch.plate("warning");
    patch.badge("(●)", "danger");
  } else if (kind === "blocked") {
    patch.plate("steel");
    if (shaded) patch.badge("◆", "muted");
    else patch.cover("▒", "muted");
  } else if (kind === "source") {
    patch.bulb("wetTube");
    patch.badge(` ${SCROLL_ARROWS[SIDES.indexOf(mask as Side)]} `, "page", patch.sheet.tubes ? "wetTube" : "water");
  } else if (kind === "fixed") {
    patch.fill("steel");
    if (ascii) patch.badge("F", wet ? "water" : "text");
  } else if (ascii && owner !== undefined && !wet) patch.badge(String(owner + 1), OWNED_PIPES[owner].ink);
  else if (outlet) patch.badge(` ${"↑→↓←"[SIDES.indexOf(outlet)]} `.slice(...snug(patch)), "page", "special");
  else if (badge) {
    const colour = wet && kind === "reservoir" ? "water" : badge[1];
    // On a small square a bulb would hide which sides are open.
    if (patch.size.height > 4) patch.bulb(colour);
    patch.badge(kind === "bonus" ? badge[0].slice(...snug(patch)) : badge[0], "page", colour);
  }
}

/** The part of a three-cell badge that leaves a bend's level limb in sight. */
function snug({ size }: CellPatch): [number, number] {
  return size.width < 6 ? [1, 2] : [0, 3];
}
