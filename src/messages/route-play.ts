// The labels and prompts of Route. They stand apart, since a face needs them without the rules.
import type { Mask } from "../pipes/side.ts";
import { capitalised, counted } from "./figures.ts";
import { maskName } from "./names.ts";

export const ROUTE = {
  about: "Lay every piece in the tray, so that the water fills them all and reaches the drain.",
  goal: "Lay the whole tray, and fill every pipe.",
  tray: "Tray",
  slot: (mask: Mask, left: number) => `${capitalised(maskName(mask))}, ${left} left`,
  buttons: { draw: "Draw", stop: "Stop", lift: "Lift", follow: "Lay it", remove: "Lift it" },
  how: {
    pointer: "Drag a line, or pick and place.",
    keys: (use: string) => `${use}, then move, to draw a line.`,
  },
  drawing: (use: string) => `Move to draw, and back to rub out. ${use} stops.`,
  holding: (piece: string) => `Choose a square for ${piece}.`,
  lacking: (pieces: readonly string[]) => `The tray has no more of ${pieces.join(" or ")}.`,
  undecided: "Drag a line through this square, or pick its piece from the tray.",
  permanent: "That is part of the board.",
  nothingToLift: "There is nothing there to lift.",
  dry: "The water would reach the drain, but leave the marked pipes dry.",
  leaks: "Every piece is laid, but the water would leak at the marked square.",
  early: "The line is joined up, but every piece in the tray has to be used.",
  mistakes: (count: number) =>
    count > 0 ? `${counted(count, "misplaced piece")} marked.` : "Every piece so far is right.",
};
