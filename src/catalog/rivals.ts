import type { Style } from "../laying/duel/rival.ts";
import type { Request } from "./request.ts";

export interface Rival {
  readonly name: "Drip" | "Puddle" | "Eddy" | "Weir" | "Torrent" | "Maelstrom";
  readonly style: Style;
}

/** The ladder, from the bottom. `npm run bench -- rivals` measures each against the one below. */
export const RIVALS: readonly Rival[] = [
  { name: "Drip", style: { rate: 0.28, dither: 30, slips: 10, reads: 2, effort: 0.03, wary: false, seeks: [] } },
  { name: "Puddle", style: { rate: 0.38, dither: 30, slips: 6, reads: 3, effort: 0.05, wary: false, seeks: [] } },
  { name: "Eddy", style: { rate: 0.48, dither: 25, slips: 4, reads: 4, effort: 0.1, wary: false, seeks: ["crosses"] } },
  { name: "Weir", style: { rate: 0.6, dither: 20, slips: 2, reads: 5, effort: 0.2, wary: true, seeks: ["link-ups"] } },
  { name: "Torrent", style: { rate: 0.95, dither: 35, slips: 6, reads: 3, effort: 0.1, wary: false, seeks: [] } },
  {
    name: "Maelstrom",
    style: { rate: 1.05, dither: 15, slips: 1, reads: 5, effort: 0.2, wary: true, seeks: ["link-ups", "crosses"] },
  },
];

/** The rung of the bot that a game is against, from 1. */
export function rungOf({ rival }: Request): number | undefined {
  return typeof rival === "number" ? rival : undefined;
}
