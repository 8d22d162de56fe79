import type { Settings } from "../formats/saves/save.ts";
import type { GameEvent } from "../game/families.ts";

/** A tone that slides from one pitch to another, in hertz, and dies away. Times are in seconds. */
type Note = readonly [wave: OscillatorType, from: number, to: number, length: number, loudness: number, delay?: number];

const PENTATONIC = [0, 2, 4, 7, 9];

/** The pitch some steps up a scale in which any two notes agree. */
function pitch(step: number): number {
  return 262 * 2 ** (Math.floor(step / 5) + PENTATONIC[step % 5] / 12);
}

function chime(steps: number[], gap: number): Note[] {
  return steps.map((step, index) => ["triangle", pitch(step), pitch(step), 0.45, 0.3, index * gap]);
}

const SOUNDS: Record<Exclude<GameEvent["type"], "filled">, Note[]> = {
  laid: [
    ["sine", 190, 70, 0.11, 0.7],
    ["triangle", 1500, 1100, 0.04, 0.14],
  ],
  refused: [["square", 120, 90, 0.12, 0.1]],
  stuck: [["square", 120, 90, 0.08, 0.1]],
  released: [["sine", 110, 520, 0.45, 0.35]],
  paced: [["triangle", 440, 660, 0.09, 0.2]],
  crossed: chime([7, 9, 12], 0.06),
  linked: chime([5, 7, 9], 0.05),
  flooded: chime([5, 7, 9, 10, 12, 14], 0.08),
  cleared: chime([5, 7, 8, 10], 0.09),
  drained: chime([10, 8, 7, 5, 10], 0.08),
  solved: chime([3, 5, 7, 8, 10, 12], 0.09),
  leaked: [
    ["sine", 320, 50, 0.6, 0.5],
    ...[900, 620, 1150, 480, 760, 540].map(
      (hertz, drop): Note => ["sine", hertz, hertz * 1.7, 0.07, 0.16, 0.08 + drop * 0.085],
    ),
  ],
  turned: [["triangle", 520, 380, 0.05, 0.26]],
  locked: [["square", 900, 700, 0.025, 0.07]],
  marked: [["triangle", 1100, 1400, 0.03, 0.12]],
  sourced: [["sine", 300, 700, 0.12, 0.3]],
  restarted: [["sine", 500, 200, 0.2, 0.3]],
};

/** Each event's sound, synthesised. */
export class Sound {
  private audio?: AudioContext;
  private fills = 0;

  /** A browser lets sound begin only after the player has done something. */
  unlock({ muted }: Settings): void {
    if (muted || navigator.userActivation?.hasBeenActive === false) return;
    this.audio ??= new AudioContext();
    if (this.audio.state === "suspended") void this.audio.resume();
  }

  play(events: readonly GameEvent[], { muted, volume }: Settings): void {
    if (muted || volume === 0 || this.audio?.state !== "running") return;
    for (const type of new Set(events.map((event) => event.type))) {
      if (type === "released") this.fills = 0;
      for (const note of type === "filled" ? [this.glug()] : SOUNDS[type])
        this.sound(this.audio, note, (volume / 100) ** 2);
    }
  }

  /** Climbs the scale as the line grows. */
  private glug(): Note {
    const hertz = pitch(this.fills++ % 10);
    return ["sine", hertz * 0.7, hertz, 0.13, 0.22];
  }

  private sound(audio: AudioContext, [type, from, to, length, loudness, delay = 0]: Note, volume: number): void {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type, frequency: from });
    const fade = new GainNode(audio, { gain: 0 });
    tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + length * 0.7);
    fade.gain.setTargetAtTime(loudness * volume, start, 0.002).setTargetAtTime(0, start + 0.015, length / 4);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length * 1.5);
  }
}
