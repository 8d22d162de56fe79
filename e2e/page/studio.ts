import { STEPS_A_BAR, stepLength, stepsIn } from "../../src/web/sound/arrangement.ts";
import { CUES, EFFECTS, effectOf } from "../../src/web/sound/effects.ts";
import { Mixer } from "../../src/web/sound/mixer.ts";
import { Music } from "../../src/web/sound/music.ts";
import { playNote } from "../../src/web/sound/note.ts";
import { TUNES } from "../../src/web/sound/tunes.ts";

// This runs in a browser: it renders the game's sound offline, at full volume, and measures it.

const RATE = 22_050;
const WINDOW = 0.2;

const decibels = (level) => 20 * Math.log10(level);
const rms = (samples) => Math.sqrt(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);

/** Calls `play` every fifth of a second, as the page's timer would. */
async function render(seconds, play) {
  const audio = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  const mixer = new Mixer(audio);
  mixer.setVolumes(100, 100);
  for (let beat = 1; beat * WINDOW < seconds - 0.01; beat++) {
    audio.suspend(beat * WINDOW).then(() => {
      play(mixer, beat);
      audio.resume();
    });
  }
  return (await audio.startRendering()).getChannelData(0);
}

function measure(samples) {
  const windows = [];
  const size = WINDOW * RATE;
  for (let at = 0; at + size <= samples.length; at += size) windows.push(rms(samples.subarray(at, at + size)));
  let [peak, click] = [0, 0];
  for (let at = 4; at < samples.length; at++) {
    peak = Math.max(peak, Math.abs(samples[at]));
    // A fourth difference all but removes notes, and leaves a jump in the wave at three times its size.
    const jump = samples[at] - 4 * samples[at - 1] + 6 * samples[at - 2] - 4 * samples[at - 3] + samples[at - 4];
    click = Math.max(click, Math.abs(jump) / 3);
  }
  return {
    peak: decibels(peak),
    mean: decibels(rms(samples)),
    loudest: decibels(Math.max(...windows)),
    quietest: decibels(Math.min(...windows)),
    last: decibels(windows.at(-1)),
    click: decibels(click),
  };
}

const GAME = { cleared: true, filled: 9, heat: 6 };
const EVENT = { replaced: true, fast: true, ahead: Array(9), targets: [1, 2, 3], charges: 1, rocks: 3 };

function everyEffect() {
  const events = Object.keys(EFFECTS).map((type) => [type, effectOf({ ...EVENT, type }, GAME)]);
  return [
    ...events,
    ["lost", effectOf({ ...EVENT, type: "leaked" }, { ...GAME, cleared: false })],
    ...Object.entries(CUES),
  ];
}

const sound = (mixer, notes) => notes.map((note) => playNote(mixer.effects, note, mixer.audio.currentTime));

/** A tune from its last bar. */
function playing(tune, mood) {
  let music: Music;
  return (mixer) => {
    music ??= Object.assign(new Music(mixer.music, tune), { step: stepsIn(tune) - STEPS_A_BAR });
    music.queue(mood);
  };
}

/** A tune's last bar and its first, less the silence before they start. */
async function seam(tune, mood) {
  return (await render(2 * STEPS_A_BAR * stepLength(tune, mood), playing(tune, mood))).subarray(2 * WINDOW * RATE);
}

const each = async (entries, take) =>
  Object.fromEntries(await Promise.all(entries.map(async ([name, item]) => [name, measure(await take(item))])));

globalThis.studio = {
  effects: () => each(everyEffect(), (notes) => render(3, (mixer, beat) => beat === 1 && sound(mixer, notes))),
  tunes: (mood) => each(Object.entries(TUNES), (tune) => seam(tune, mood)),
  /** A tune whose wave is cut where it is at its highest, as a bad loop would be. */
  async spliced() {
    const samples = await seam(TUNES[0], "calm");
    return measure(samples.fill(0, samples.indexOf(samples.reduce((most, sample) => Math.max(most, sample)))));
  },
  async allAtOnce() {
    const music = playing(TUNES[5], "urgent");
    const notes = everyEffect().flatMap(([, notes]) => notes);
    return measure(await render(2, (mixer, beat) => [music(mixer), beat === 3 && sound(mixer, notes)]));
  },
};
