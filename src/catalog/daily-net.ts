import type { Options } from "../formats/links/options.ts";

const sized = (side: number, options: Options = {}): Options => ({ size: { width: side, height: side }, ...options });

/** Two weeks from a Monday, so that all nine tilings come round. Each board has about eighty tiles. */
const DAYS: readonly Options[] = [
  sized(9),
  sized(11, { grid: "hexagonal", outline: "hexagon" }),
  sized(7, { grid: "octagonal" }),
  sized(8, { grid: "cube" }),
  sized(9, { grid: "trihexagonal" }),
  sized(13, { grid: "hexagonal", outline: "heart" }),
  sized(9, { grid: "rhombitrihexagonal" }),

  sized(11, { outline: "ring" }),
  sized(9, { grid: "hexagonal" }),
  sized(9, { grid: "snubsquare" }),
  sized(7, { grid: "etrat" }),
  sized(9, { grid: "triangular" }),
  sized(12, { grid: "hexagonal", outline: "ring" }),
  sized(9, { wrap: true }),
];

const MONDAY = Date.parse("2024-01-01");
const DAY = 24 * 60 * 60 * 1000;

/** The kind of Net for a date, YYYY-MM-DD. */
export function dailyNet(date: string): Options {
  return DAYS.at(((Date.parse(date) - MONDAY) / DAY) % DAYS.length) as Options;
}
