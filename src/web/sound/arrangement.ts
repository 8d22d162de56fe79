import { hertzOf, type Note } from "./note.ts";
import type { Tune } from "./tunes.ts";

/** `calm` is for the fuse, puzzles and menus; `urgent` is for water that is near the end of its line. */
export type Mood = "calm" | "flowing" | "urgent";

/** A step is half a beat. */
export const STEPS_A_BAR = 8;

const HURRY = 1.22;
const SEMITONES = "C.D.EF.G.A.B";
/** Which of a chord's notes the ripple plays at each step. */
const RIPPLE = [0, 1, 2, 3, 1, 2, 3, 2];

export function wordsOf(line: string): string[] {
  return line.split(/[\s|]+/);
}

export function stepsIn({ chords }: Tune): number {
  return wordsOf(chords).length * STEPS_A_BAR;
}

export function stepLength({ tempo }: Tune, mood: Mood): number {
  return 30 / tempo / (mood === "urgent" ? HURRY : 1);
}

/** Semitones above C of a note or of a chord's root. */
function semitoneOf([letter, sign]: string): number {
  return SEMITONES.indexOf(letter) + (sign === "#" ? 1 : sign === "b" ? -1 : 0);
}

/** The word at a step of a line and how many steps it lasts, if a note starts there. */
function struck(line: string, step: number): readonly [word: string, steps: number] | undefined {
  const words = wordsOf(line);
  const at = step % words.length;
  let steps = 1;
  while (words[at + steps] === "-") steps++;
  return words[at] === "-" || words[at] === "." ? undefined : [words[at], steps];
}

/** All that starts at a step of a tune. Steps count on for ever, and the tune goes round. */
export function notesAt(tune: Tune, step: number, mood: Mood): Note[] {
  const length = stepLength(tune, mood);
  const beat = step % STEPS_A_BAR;
  const name = wordsOf(tune.chords)[Math.floor((step % stepsIn(tune)) / STEPS_A_BAR)];
  // Every root lies in the octave from F2, so that the bass never leaps out of its range.
  const root = 41 + ((semitoneOf(name) + 7) % 12);
  const chord = [0, name.endsWith("m") ? 3 : 4, 7, 12].map((above) => root + 12 + above);
  const calm = mood === "calm";
  const notes: Note[] = [];
  const add = (on: Note["on"], key: number, steps: number, gain: number) =>
    notes.push({ on, pitch: hertzOf(key), length: steps * length, gain });

  const [sung, held] = struck(tune.melody, step) ?? [];
  if (sung && held) add(tune.lead, 12 * (Number(sung.at(-1)) + 1) + semitoneOf(sung), held + 0.3, calm ? 0.14 : 0.2);
  if (beat === 0) for (const key of chord.slice(0, 3)) add("pad", key, STEPS_A_BAR, 0.04);

  const bass = struck(calm ? "0 - - - - - - -" : mood === "urgent" ? "0 12" : tune.bass, step);
  if (bass) add("bass", root + Number(bass[0]), bass[1] + 0.5, calm ? 0.16 : 0.24);
  if (!calm) add(tune.ripple, chord[RIPPLE[beat]] + 12, 1.2, 0.055);
  if (!calm) notes.push(...drums(beat, length, mood === "urgent"));
  if (mood === "urgent" && beat % 2 === 0) add("knock", root + 43 + (beat % 4) / 2, 0.5, 0.09);

  const late = mood === "urgent" ? 0 : (beat % 2) * tune.swing * length;
  return notes.map((note) => ({ ...note, delay: (note.delay ?? 0) + late }));
}

function drums(beat: number, length: number, urgent: boolean): Note[] {
  const hat: Note = { on: "hiss", pitch: 7000, length: 0.04, gain: beat % 2 ? 0.07 : 0.035 };
  const notes = urgent ? [hat, { ...hat, delay: length / 2 }] : [hat];
  if (beat % (urgent ? 2 : 4) === 0) notes.push({ on: "drop", pitch: 130, to: 48, length: 0.16, gain: 0.3 });
  if (beat % 4 === 2) notes.push({ on: "hiss", pitch: 1900, length: 0.1, gain: urgent ? 0.24 : 0.12 });
  return notes;
}
