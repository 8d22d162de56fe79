import type { Ground } from "./layout.ts";

/** What one level of a run is made of. Times are in seconds. */
export interface Stage extends Ground {
  /** The level's own note, which names what is new in it. */
  readonly note: string;
  readonly target: number;
  readonly fuse: number;
  readonly pace: number;
}

/** The first twelve levels. `npm run tune -- rush` measures them. */
export const STAGES: readonly Stage[] = [
  { note: "Join 6 pipes to the source. Pieces laid ahead pay when they link up.", target: 6, fuse: 40, pace: 1.3 },
  { note: "Boulders: steer round them.", target: 8, fuse: 30, pace: 1.1, pieces: { blocked: 7 } },
  {
    note: "Bonus pipes: each pays 500, or 1,000 past the target.",
    target: 10,
    fuse: 26,
    pace: 1.05,
    pieces: { bonus: 3, blocked: 2 },
  },
  {
    note: "Reservoirs fill slowly, and buy you time from this quick water.",
    target: 12,
    fuse: 25,
    pace: 0.8,
    pieces: { reservoir: 4, blocked: 2 },
  },
  {
    note: "Fixed crosses: run the water through one both ways for 500.",
    target: 14,
    fuse: 23,
    pace: 1.15,
    pieces: { fixed: 4, blocked: 3 },
  },
  {
    note: "A drain is where the line must end.",
    target: 11,
    fuse: 24,
    pace: 1.2,
    pieces: { drain: 1, blocked: 3 },
  },
  {
    note: "Pumps hurry the water through the next four pipes. Bonus pipes lie beyond.",
    target: 15,
    fuse: 24,
    pace: 1.15,
    wall: ["pump", "pump"],
    pieces: { bonus: 2 },
  },
  {
    note: "One-way pipes let water through only as their arrows point.",
    target: 15,
    fuse: 24,
    pace: 1.25,
    wall: ["one-way", "one-way", "one-way"],
    pieces: { bonus: 1, blocked: 2 },
  },
  {
    note: "Tunnels: water that leaves by one comes back on the far side.",
    target: 17,
    fuse: 26,
    pace: 1.3,
    wall: [],
    tunnels: 3,
    pieces: { bonus: 2 },
  },
  {
    note: "A short fuse: make for a reservoir.",
    target: 13,
    fuse: 17,
    pace: 1.4,
    pieces: { reservoir: 4, bonus: 1, blocked: 3 },
  },
  {
    note: "Go the long way round.",
    target: 22,
    fuse: 25,
    pace: 1.5,
    tunnels: 1,
    pieces: { drain: 1, fixed: 2, blocked: 5 },
  },
  {
    note: "Everything at once!",
    target: 18,
    fuse: 23,
    pace: 1.45,
    wall: ["one-way", "pump"],
    tunnels: 1,
    pieces: { drain: 1, bonus: 2, reservoir: 1, blocked: 2 },
  },
];
