import type { GameEvent } from "../../game/families.ts";
import { hertzOf, type Instrument, type Note } from "./note.ts";

const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch some steps above middle C, in a scale in which any two notes agree. */
function pitch(step: number): number {
  return hertzOf(60 + 12 * Math.floor(step / 5) + PENTATONIC[step % 5]);
}

function run(on: Instrument, steps: readonly number[], gap: number, gain = 0.26, start = 0): Note[] {
  return steps.map((step, index) => ({ on, pitch: pitch(step), length: 0.4, gain, delay: start + index * gap }));
}

function slide(on: Instrument, from: number, to: number, length: number, gain: number, delay = 0): Note {
  return { on, pitch: from, to, length, gain, delay };
}

function droplets(pitches: readonly number[], gap: number, start: number): Note[] {
  return pitches.map((hertz, drop) => slide("drop", hertz, hertz * 1.7, 0.07, 0.14, start + drop * gap));
}

const RISING = [5, 7, 8, 10, 12, 13, 15];

const FANFARE: readonly Note[] = [
  ...run("marimba", [3, 5, 7], 0.1, 0.3),
  ...run("bell", [8, 10, 12], 0.03, 0.18, 0.32),
  ...[0, 3, 7].map((step): Note => ({ on: "horn", pitch: pitch(step), length: 0.7, gain: 0.14, delay: 0.32 })),
];

const FOUNTAIN: readonly Note[] = [
  slide("spray", 900, 4200, 1.4, 0.32),
  ...droplets([1300, 1750, 1100, 1950, 1500, 2200, 1650], 0.12, 0.55),
  ...FANFARE,
];

const LEAK: readonly Note[] = [
  slide("drop", 320, 50, 0.6, 0.45),
  slide("hiss", 2400, 500, 0.5, 0.35),
  ...droplets([900, 620, 1150, 480, 760, 540], 0.085, 0.08),
  ...[63, 62, 59].map(
    (key, at): Note => ({ on: "piano", pitch: hertzOf(key), length: 0.5, gain: 0.2, delay: 0.4 + at * 0.22 }),
  ),
];

/** How the game stands, as far as it changes a sound. */
export interface SoundProgress {
  readonly cleared: boolean;
  /** How many pipes are full. */
  readonly filled: number;
  /** How much is being made of the event. It rises through a streak. */
  readonly heat: number;
  /** Where there are several, the seat that is listening. */
  readonly seat?: number;
}

type Effects = {
  readonly [Type in GameEvent["type"]]: (event: GameEvent & { type: Type }, game: SoundProgress) => readonly Note[];
};

export const EFFECTS: Effects = {
  laid: ({ replaced }) => [
    slide("drop", 190, 70, 0.11, 0.6),
    slide("knock", 1500, 1100, 0.04, 0.14),
    ...(replaced ? [slide("hiss", 3000, 900, 0.18, 0.3)] : []),
  ],
  placed: () => [slide("drop", 190, 70, 0.09, 0.4), slide("knock", 1500, 1100, 0.04, 0.14)],
  lifted: () => [slide("knock", 700, 1100, 0.05, 0.12)],
  lacking: () => [slide("buzz", 130, 95, 0.12, 0.25)],
  refused: () => [slide("buzz", 130, 95, 0.12, 0.25)],
  stuck: () => [slide("buzz", 130, 95, 0.08, 0.25)],
  released: () => [slide("drop", 110, 520, 0.45, 0.3), slide("spray", 400, 1800, 0.5, 0.2)],
  paced: ({ fast }) => [fast ? slide("knock", 440, 660, 0.09, 0.22) : slide("knock", 660, 440, 0.09, 0.22)],
  // It climbs the scale as the line grows, and rings once every pipe is a gain.
  filled: (_, { filled, cleared, heat }) => {
    const hertz = pitch(filled % 10);
    return [
      slide("drop", hertz * 0.7, hertz, 0.13, 0.22),
      ...(heat > 0 ? run("bell", [10, 13], 0.07, 0.18) : cleared ? run("bell", [5 + (filled % 10)], 0, 0.08) : []),
    ];
  },
  crossed: (_, { heat }) => run("bell", RISING.slice(0, 1 + heat), 0.06, 0.2),
  linked: ({ ahead }, { heat }) => {
    const steps = Array.from({ length: Math.min(8, ahead.length + 1) }, (_, pipe) => 2 + heat + pipe);
    return run("marimba", steps, 0.06, 0.22);
  },
  flooded: () => [...run("bell", RISING, 0.08, 0.16), ...FANFARE],
  cleared: () => [
    slide("spray", 500, 5000, 0.6, 0.2),
    ...run("marimba", [3, 5, 7, 8], 0.07),
    ...run("bell", [10, 13], 0.02, 0.2, 0.28),
  ],
  drained: (_, { cleared }) => (cleared ? FOUNTAIN : LEAK),
  leaked: (_, { cleared }) => (cleared ? FOUNTAIN : LEAK),
  solved: () => FOUNTAIN,
  // Only a whole charge rings.
  charged: ({ charges }) => (charges > 0 ? run("bell", [12, 15], 0.05, 0.16, 0.15) : []),
  fired: ({ rocks }) => [
    slide("drop", 150, 45, 0.3, 0.55),
    ...Array.from({ length: Math.min(4, rocks) }, (_, rock) => slide("spray", 700, 3600, 0.5, 0.14, rock * 0.09)),
  ],
  // The whistle of rocks coming down.
  attacked: ({ targets }) => targets.slice(0, 4).map((_, rock) => slide("drop", 1900, 700, 0.45, 0.1, rock * 0.1)),
  blocked: () => [slide("knock", 2200, 1700, 0.06, 0.35), ...run("bell", [13], 0, 0.18, 0.03)],
  shoved: () => [slide("spray", 300, 1500, 0.35, 0.22)],
  washed: () => droplets([700, 950, 1250], 0.05, 0),
  rusted: () => [slide("hiss", 1200, 400, 0.22, 0.26)],
  resigned: () => [slide("drop", 320, 110, 0.3, 0.4)],
  cancelled: () => [slide("hiss", 5000, 1500, 0.2, 0.25), ...run("bell", [13, 15], 0.05, 0.2)],
  landed: () => [slide("drop", 130, 38, 0.4, 0.6), slide("hiss", 900, 200, 0.3, 0.3)],
  dodged: () => [slide("spray", 2600, 700, 0.2, 0.2), ...run("marimba", [10], 0, 0.2, 0.1)],
  clashed: () => [slide("knock", 1900, 1500, 0.05, 0.3), slide("knock", 1400, 1100, 0.05, 0.3, 0.06)],
  quickened: () => [slide("spray", 500, 2600, 0.5, 0.16), ...run("marimba", [0, 2, 3, 5], 0.05, 0.18)],
  "round-started": () => run("horn", [3, 3, 5], 0.2, 0.16),
  // The loser has heard their own leak.
  "round-ended": ({ winner }, { seat }) => (winner === seat ? FANFARE : run("bell", [0, 5], 0, 0.16)),
  turned: () => [slide("knock", 520, 380, 0.05, 0.26)],
  locked: () => [slide("buzz", 900, 700, 0.03, 0.16)],
  marked: () => [slide("knock", 1100, 1400, 0.03, 0.16)],
  sourced: () => [slide("drop", 300, 700, 0.12, 0.3)],
  checkpointed: () => [slide("drop", 400, 700, 0.12, 0.3)],
  returned: () => [slide("drop", 700, 400, 0.16, 0.3)],
  restarted: () => [slide("drop", 500, 200, 0.2, 0.3)],
};

export function effectOf(event: GameEvent, game: SoundProgress): readonly Note[] {
  const effect = EFFECTS[event.type] as (event: GameEvent, game: SoundProgress) => readonly Note[];
  return effect(event, game);
}

/** The sounds of the page itself. */
export const CUES = {
  sample: run("marimba", [5, 8], 0.09, 0.3),
  count: [slide("knock", 1250, 1400, 0.03, 0.12)],
  firstStar: run("bell", [5, 8], 0.04),
  secondStar: run("bell", [7, 10], 0.04),
  thirdStar: run("bell", [8, 12, 15], 0.04),
  best: run("marimba", [8, 10, 12, 10, 13, 15], 0.06, 0.22),
} satisfies Record<string, readonly Note[]>;

export type Cue = keyof typeof CUES;
