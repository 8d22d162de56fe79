/** How an instrument is built. */
interface Voice {
  /** Each overtone's wave, its multiple of the pitch, its share of the loudness, and its share of the note's length. */
  readonly partials: readonly (readonly [
    wave: OscillatorType | "noise",
    multiple: number,
    gain: number,
    life: number,
  ])[];
  /** Seconds to reach full loudness. Anything quicker than a few milliseconds would click. */
  readonly attack: number;
  /** Whether it holds its loudness until the note ends, and does not die away from the start. */
  readonly holds?: boolean;
  /** Where to cut off its overtones, as a multiple of the pitch. */
  readonly cutoff?: number;
}

const VOICES = {
  drop: { attack: 0.005, partials: [["sine", 1, 1, 1]] },
  knock: { attack: 0.004, partials: [["triangle", 1, 1, 1]] },
  buzz: { attack: 0.005, cutoff: 6, partials: [["square", 1, 0.6, 1]] },
  marimba: {
    attack: 0.005,
    partials: [
      ["sine", 1, 1, 1],
      ["sine", 4, 0.22, 0.2],
    ],
  },
  bell: {
    attack: 0.005,
    partials: [
      ["sine", 1, 0.8, 1.6],
      ["sine", 2, 0.25, 0.9],
      ["sine", 3.01, 0.12, 0.4],
    ],
  },
  banjo: {
    attack: 0.005,
    cutoff: 4,
    partials: [
      ["sawtooth", 1, 0.7, 0.7],
      ["triangle", 1, 0.5, 1],
    ],
  },
  piano: {
    attack: 0.008,
    partials: [
      ["sine", 1, 0.85, 1.2],
      ["triangle", 2, 0.22, 0.6],
    ],
  },
  flute: { attack: 0.05, holds: true, partials: [["triangle", 1, 0.55, 1]] },
  horn: {
    attack: 0.04,
    holds: true,
    cutoff: 2.5,
    partials: [
      ["sawtooth", 1, 0.3, 1],
      ["sawtooth", 1.006, 0.25, 1],
    ],
  },
  pad: {
    attack: 0.5,
    holds: true,
    partials: [
      ["triangle", 1, 0.6, 1],
      ["sine", 1.005, 0.4, 1],
    ],
  },
  bass: {
    attack: 0.012,
    partials: [
      ["sine", 1, 0.8, 1],
      ["triangle", 2, 0.3, 0.7],
    ],
  },
  hiss: { attack: 0.004, partials: [["noise", 1, 1, 1]] },
  spray: { attack: 0.18, partials: [["noise", 1, 1, 1]] },
} as const satisfies Record<string, Voice>;

export type Instrument = keyof typeof VOICES;

/** Times are in seconds and pitches in hertz. A note with a `to` slides to that pitch. */
export interface Note {
  readonly on: Instrument;
  readonly pitch: number;
  readonly to?: number;
  readonly length: number;
  readonly gain: number;
  readonly delay?: number;
}

/** Middle C is 60, as in MIDI. */
export function hertzOf(key: number): number {
  return 440 * 2 ** ((key - 69) / 12);
}

/** A fade lasts this many of its time constants, by when it is too faint for its stopping to click. */
const FADE = 7;

export function playNote(output: AudioNode, note: Note, time: number): void {
  const audio = output.context;
  const { partials, attack, holds, cutoff }: Voice = VOICES[note.on];
  const start = time + (note.delay ?? 0);
  const filter = cutoff && new BiquadFilterNode(audio, { frequency: note.pitch * cutoff });
  if (filter) filter.connect(output);
  for (const [wave, multiple, gain, life] of partials) {
    const [source, tone] = wave === "noise" ? noise(audio) : oscillator(audio, wave);
    tone.frequency.value = note.pitch * multiple;
    if (note.to) {
      tone.frequency.setValueAtTime(note.pitch * multiple, start);
      tone.frequency.exponentialRampToValueAtTime(note.to * multiple, start + note.length * 0.7);
    }
    const fades = start + (holds ? Math.max(attack, note.length * 0.85) : attack);
    const rate = holds ? attack / 2 + 0.02 : (note.length * life) / 3;
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(note.gain * gain, start + attack);
    envelope.gain.setTargetAtTime(0, fades, rate);
    tone.connect(envelope).connect(filter || output);
    source.start(start);
    source.stop(fades + rate * FADE);
  }
}

/** What is started and stopped, and what has a pitch and is heard. */
type Source = readonly [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode];

function oscillator(audio: BaseAudioContext, type: OscillatorType): Source {
  const tone = new OscillatorNode(audio, { type });
  return [tone, tone];
}

let whiteNoise: AudioBuffer | undefined;

function noise(audio: BaseAudioContext): Source {
  if (!whiteNoise) {
    whiteNoise = new AudioBuffer({ length: 32_000, sampleRate: 32_000 });
    const samples = whiteNoise.getChannelData(0);
    for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  }
  const source = new AudioBufferSourceNode(audio, { buffer: whiteNoise, loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass" });
  source.connect(band);
  return [source, band];
}
