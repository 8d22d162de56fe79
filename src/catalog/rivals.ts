import type { Style } from "../laying/duel/rival.ts";
import type { Level } from "../laying/level.ts";
import type { Request } from "./request.ts";

export interface Rival {
  readonly name: "Drip" | "Puddle" | "Eddy" | "Weir" | "Torrent" | "Maelstrom";
  /** How much longer pipes take to fill on both boards, in per cent, so that slow hands have time for a real duel. */
  readonly calm: number;
  readonly style: Style;
}

const CARELESS = { dither: 30, effort: 0.1, wary: false, seeks: [] } as const;
const CAREFUL = { dither: 20, reads: 5, effort: 0.2, wary: true, fires: "in reply", seeks: ["link-ups"] } as const;

/** The ladder, from the bottom. `npm run bench -- duel` measures each against the one below. */
export const RIVALS: readonly Rival[] = [
  { name: "Drip", calm: 80, style: { ...CARELESS, rate: 0.3, slips: 8, reads: 3, fires: "at once" } },
  { name: "Puddle", calm: 50, style: { ...CARELESS, rate: 0.42, slips: 5, reads: 4, fires: "when full" } },
  { name: "Eddy", calm: 20, style: { ...CAREFUL, rate: 0.55, slips: 2, fires: "when full", seeks: ["crosses"] } },
  { name: "Weir", calm: 0, style: { ...CAREFUL, rate: 0.67, slips: 1 } },
  { name: "Torrent", calm: 0, style: { ...CARELESS, rate: 1.1, slips: 4, reads: 4, fires: "at once" } },
  { name: "Maelstrom", calm: 0, style: { ...CAREFUL, rate: 1.15, slips: 1 } },
];

/** The rung of the bot that a game is against, from 1. The first duel is against the lowest. */
export function rungOf({ kind, mode, rival }: Request): number | undefined {
  if (kind === "tutorial" && mode === "duel") return 1;
  return typeof rival === "number" ? rival : undefined;
}

/** A duel's level as it is against a rung of the ladder, or against a friend. */
export function calmedFor(level: Level, rung?: number): Level {
  const calm = rung ? RIVALS[rung - 1].calm : 0;
  return { ...level, pace: Math.round((level.pace * (100 + calm)) / 100) };
}
