import type { Instrument } from "./note.ts";

export interface Tune {
  /** Beats a minute. */
  readonly tempo: number;
  /** How late every second half-beat comes, as a share of its length. */
  readonly swing: number;
  readonly lead: Instrument;
  /** What plays the broken chords once the water runs. */
  readonly ripple: Instrument;
  /** A chord a bar. */
  readonly chords: string;
  /** A word a half-beat: a note, `-` to hold the last, or `.` to rest. `|` only parts the bars for the eye. */
  readonly melody: string;
  /** The bass of a bar, in semitones above the chord's root. */
  readonly bass: string;
}

/** One for each chapter, in order. */
export const TUNES: readonly Tune[] = [
  {
    tempo: 100,
    swing: 0.12,
    lead: "marimba",
    ripple: "drop",
    chords: "C Am F G C Am Dm G F G Em Am F G C C",
    bass: "0 - - 7 12 - 7 -",
    melody: `E5 - G5 E5 D5 - C5 - | A4 - C5 E5 - - . . | F5 - E5 C5 A4 - C5 - | D5 - - - . . G4 B4 |
      E5 - G5 E5 D5 - C5 - | A4 - C5 E5 - - A5 - | F5 - E5 D5 A4 - C5 - | B4 - D5 - G5 - . . |
      A5 - - G5 F5 - C5 - | G5 - - F5 D5 - B4 - | E5 G5 B5 - G5 - E5 - | C5 - E5 - A4 - . . |
      A4 C5 F5 - E5 - C5 - | B4 D5 G5 - F5 - D5 - | E5 - D5 E5 C5 - - - | . . . . . . G4 C5`,
  },
  {
    tempo: 108,
    swing: 0.3,
    lead: "banjo",
    ripple: "marimba",
    chords: "Am Am C D Am Am G Am F C G Am F C E E",
    bass: "0 - 7 - 0 - 7 -",
    melody: `A4 - C5 D5 E5 - E5 - | G5 E5 D5 C5 A4 - . . | G4 - C5 D5 E5 - G5 - | F#5 - E5 - D5 - . . |
      A4 - C5 D5 E5 - A5 - | G5 E5 D5 C5 E5 - . . | D5 - B4 - G4 - B4 - | A4 - - - . . . E5 |
      F5 - A5 - - G5 F5 - | E5 - G5 - - E5 C5 - | D5 E5 D5 - B4 - G4 - | A4 C5 E5 - - - . . |
      F5 - A5 - - G5 F5 - | E5 - G5 - - E5 C5 - | B4 - E5 - D5 - B4 - | G#4 - - - E4 - . .`,
  },
  {
    tempo: 112,
    swing: 0,
    lead: "flute",
    ripple: "marimba",
    chords: "F C Dm Bb F C Bb C Dm Am Bb F Gm Dm Bb C",
    bass: "0 . 12 . 0 . 12 7",
    melody: `C5 . F5 . A5 - G5 F5 | G5 - E5 - C5 - . . | D5 . F5 . A5 - G5 F5 | F5 - D5 - Bb4 - . . |
      C5 . F5 . A5 - Bb5 A5 | G5 - C6 - G5 - E5 - | F5 G5 F5 . D5 - F5 - | E5 - - - . . . . |
      A5 - - - F5 - D5 - | E5 - - - C5 - A4 - | Bb4 C5 D5 . F5 - D5 - | C5 - - - A4 - . . |
      Bb4 . D5 . G5 - F5 G5 | A5 - F5 - D5 - . . | D5 E5 F5 . Bb5 - A5 - | G5 - - - E5 - . .`,
  },
  {
    tempo: 92,
    swing: 0.33,
    lead: "piano",
    ripple: "piano",
    chords: "Dm Gm C F Bb Gm A A Gm C F Bb Gm A Dm A",
    bass: "0 - 7 - 12 - 7 -",
    melody: `. A4 D5 F5 E5 - D5 - | Bb4 - - D5 - - . . | . G4 C5 E5 D5 - C5 - | A4 - - C5 - - . . |
      . F4 Bb4 D5 F5 - A5 - | G5 - F5 D5 - - Bb4 - | A4 - C#5 E5 - G5 F5 E5 | C#5 - - - . . . . |
      . D5 G5 Bb5 A5 - G5 - | E5 - - G5 - - . . | . C5 F5 A5 G5 - F5 - | D5 - - F5 - - . . |
      G5 F5 D5 Bb4 - - D5 - | E5 - C#5 A4 - - G5 - | F5 - E5 D5 - - . . | . . E5 . C#5 . A4 .`,
  },
  {
    tempo: 84,
    swing: 0,
    lead: "bell",
    ripple: "drop",
    chords: "Em Em C C Am Am B B Em G D Am C Am B B",
    bass: "0 - - 0 - - 7 -",
    melody: `B4 - - E5 - - G5 - | F#5 - E5 - - - . . | G4 - - C5 - - E5 - | B5 - G5 - - - . . |
      A4 - - C5 - - E5 - | A5 - G5 - E5 - . . | F#5 - - D#5 - - B4 - | . . . . F#5 . B5 . |
      G5 - - F#5 - - E5 - | D5 - B4 - - - . . | F#5 - - E5 - - D5 - | C5 - A4 - - - . . |
      E5 - G5 - C6 - B5 - | A5 - E5 - C5 - . . | B4 - D#5 - F#5 - A5 - | F#5 - - - . . . .`,
  },
  {
    tempo: 124,
    swing: 0,
    lead: "horn",
    ripple: "banjo",
    chords: "Gm Eb Bb F Gm Eb F D Cm Gm Eb Bb Cm Eb D D",
    bass: "0 . 0 0 . 0 12 0",
    melody: `G4 - - D5 - - C5 Bb4 | Bb4 - - - G4 - . . | F4 - - Bb4 - - C5 D5 | C5 - - - A4 - . . |
      G4 - - D5 - - F5 G5 | G5 - - - Eb5 - . . | F5 - Eb5 - D5 - C5 - | D5 - - - - - . . |
      Eb5 - - G5 - - F5 Eb5 | D5 - - - Bb4 - . . | Eb5 - - G5 - - A5 Bb5 | F5 - - - D5 - . . |
      C5 - Eb5 - G5 - Eb5 - | Bb4 - Eb5 - G5 - Bb5 - | A5 - - - F#5 - - - | D5 - C5 - A4 - F#4 -`,
  },
];
