import type { Options } from "../formats/links/options.ts";

const day = (difficulty: Options["difficulty"], side: number, options: Options = {}): Options => ({
  difficulty,
  size: { width: side, height: side },
  ...options,
});

/** Two weeks from a Monday, so that all nine tilings come round. Each climbs from about 36 tiles to about 190. */
const DAYS: readonly Options[] = [
  day("easy", 6),
  day("medium", 7, { grid: "snubsquare" }),
  day("medium", 8, { grid: "hexagonal", wrap: true }),
  day("hard", 7, { grid: "octagonal" }),
  day("hard", 10, { wrap: true }),
  day("expert", 10, { grid: "cube" }),
  day("expert", 17, { grid: "hexagonal", outline: "heart" }),

  day("easy", 7, { grid: "hexagonal", outline: "hexagon" }),
  day("medium", 9, { outline: "ring" }),
  day("medium", 8, { grid: "triangular", wrap: true }),
  day("hard", 7, { grid: "rhombitrihexagonal" }),
  day("hard", 10, { grid: "trihexagonal", wrap: true }),
  day("expert", 10, { grid: "etrat" }),
  day("expert", 14, { wrap: true }),
];

const MONDAY = Date.parse("2024-01-01");
const DAY = 24 * 60 * 60 * 1000;

/** The kind of Net for a date, YYYY-MM-DD. */
export function dailyNet(date: string): Options {
  return DAYS.at(((Date.parse(date) - MONDAY) / DAY) % DAYS.length) as Options;
}
