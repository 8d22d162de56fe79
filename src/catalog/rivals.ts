import type { Style } from "../laying/duel/rival.ts";
import type { Request } from "./request.ts";

export interface Rival {
  readonly name: "Drip" | "Puddle" | "Eddy" | "Weir" | "Torrent" | "Maelstrom";
  readonly style: Style;
}

/** The ladder, from the bottom. `npm run bench -- duel` measures each against the one below. */
export const RIVALS: readonly Rival[] = [
  {
    name: "Drip",
    style: { rate: 0.3, dither: 30, slips: 8, reads: 3, effort: 0.05, wary: false, fires: "at once", seeks: [] },
  },
  {
    name: "Puddle",
    style: { rate: 0.42, dither: 30, slips: 5, reads: 4, effort: 0.08, wary: false, fires: "when full", seeks: [] },
  },
  {
    name: "Eddy",
    style: {
      rate: 0.56,
      dither: 25,
      slips: 2,
      reads: 5,
      effort: 0.15,
      wary: true,
      fires: "when full",
      seeks: ["crosses"],
    },
  },
  {
    name: "Weir",
    style: {
      rate: 0.68,
      dither: 20,
      slips: 1,
      reads: 5,
      effort: 0.2,
      wary: true,
      fires: "in reply",
      seeks: ["link-ups"],
    },
  },
  {
    name: "Torrent",
    style: { rate: 1.15, dither: 35, slips: 4, reads: 4, effort: 0.1, wary: false, fires: "at once", seeks: [] },
  },
  {
    name: "Maelstrom",
    style: {
      rate: 1.15,
      dither: 15,
      slips: 1,
      reads: 5,
      effort: 0.2,
      wary: true,
      fires: "in reply",
      seeks: ["link-ups"],
    },
  },
];

/** The rung of the bot that a game is against, from 1. */
export function rungOf({ rival }: Request): number | undefined {
  return typeof rival === "number" ? rival : undefined;
}
