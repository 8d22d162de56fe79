import type { App } from "../../app/app.ts";
import { cheerFor } from "../../app/play/cheers.ts";
import type { GameEvent } from "../../game/families.ts";
import { layingIn } from "../../game/scene.ts";
import { PAGE } from "../../messages/page.ts";
import type { Frames } from "../frames.ts";
import { CUES, type Cue, effectOf } from "./effects.ts";
import { Mixer } from "./mixer.ts";
import { Music, moodOf, QUEUED } from "./music.ts";
import { type Note, playNote } from "./note.ts";
import { TUNES } from "./tunes.ts";

/** Milliseconds with no change after which calm music stops, so that a forgotten tab goes quiet. */
const FORGOTTEN = 180_000;

/** Milliseconds. Starting sound is slow, so it waits until the press that allows it has been seen to work. */
const AFTER_PRESS = 200;

/** Milliseconds in which sound that is allowed has started. */
const STARTING = 1500;

/** Plays the effects and the music. */
export class Sound {
  private audio?: AudioContext;
  private mixer?: Mixer;
  private music?: Music;
  private timer?: number;
  private lastChange = 0;
  private volume?: number;
  private padNotice?: number;

  constructor(
    private readonly app: App,
    private readonly frames: Frames,
  ) {
    for (const type of ["pointerup", "keydown"])
      addEventListener(type, () => (this.audio ? this.update() : setTimeout(() => this.unlock(), AFTER_PRESS)), true);
    // The player may have pressed something before this was loaded.
    if (navigator.userActivation?.hasBeenActive) setTimeout(() => this.unlock(), AFTER_PRESS);
    document.addEventListener("visibilitychange", () => this.update());
    // An element that names a cue sounds it as its animation starts, so that the two keep time.
    addEventListener("animationstart", ({ target }) => {
      const cue = (target as Element).getAttribute("data-cue");
      if (cue) this.sound(CUES[cue as Cue]);
    });
  }

  /** Not every browser counts a gamepad's button as the press that lets sound begin. If not, the player is told. */
  hearPad(): void {
    const { app } = this;
    if (this.audio?.state === "running" || app.settings.muted) return;
    this.unlock();
    this.padNotice ??= setTimeout(() => {
      if (this.audio?.state !== "running" && !app.settings.muted) app.notify(PAGE.silentPad);
    }, STARTING);
  }

  /** A browser lets sound begin only after the player has done something. */
  private unlock(): void {
    if (!this.audio && !this.app.settings.muted && navigator.userActivation?.hasBeenActive !== false) {
      this.audio = new AudioContext();
      this.mixer = new Mixer(this.audio);
    }
    this.update();
  }

  /** Catches up with the settings and the screen. */
  update(): void {
    this.lastChange = performance.now();
    const { audio, mixer } = this;
    if (!audio || !mixer) return;
    const { muted, volume, music } = this.app.settings;
    const silent = muted || document.hidden;
    // After a call or a lock, iOS leaves the context "interrupted", not "suspended". It refuses to resume until that ends.
    if (silent === (audio.state === "running")) (silent ? audio.suspend() : audio.resume()).catch(() => {});
    mixer.setVolumes(volume, music);
    if (this.volume !== undefined && this.volume !== volume) this.sound(CUES.sample);
    this.volume = volume;
    if (this.timer === undefined) this.queueMusic(mixer);
  }

  play(events: readonly GameEvent[]): void {
    const { scene } = this.app;
    const game = layingIn(scene)?.game;
    const [cleared, filled] = [game?.cleared ?? false, game?.filled.length ?? 0];
    const seat = layingIn(scene)?.seat;
    const effects = events.map((event) => {
      return [event.type, effectOf(event, { cleared, filled, seat, heat: cheerFor(event)?.heat ?? 0 })] as const;
    });
    // Many of one kind at once would only be louder.
    for (const notes of new Map(effects).values()) this.sound(notes);
    if (this.mixer && this.timer === undefined) this.queueMusic(this.mixer);
  }

  private sound(notes: readonly Note[]): void {
    const { mixer } = this;
    if (mixer?.audio.state !== "running") return;
    for (const note of notes) playNote(mixer.effects, note, mixer.audio.currentTime);
  }

  private queueMusic(mixer: Mixer): void {
    const { settings, scene, world } = this.app;
    const mood = moodOf(scene);
    const forgotten = mood === "calm" && performance.now() - this.lastChange > FORGOTTEN;
    const wanted = mood && !forgotten && !settings.muted && settings.music > 0 && !document.hidden;
    const tune = wanted ? TUNES[world] : undefined;
    if (this.music?.tune !== tune) {
      this.music?.fadeOut();
      this.music = tune && new Music(mixer.music, tune);
    }
    if (mood) this.music?.queue(mood);
    const queueMore = () => this.frames.whenSpare(() => this.queueMusic(mixer));
    this.timer = this.music && setTimeout(queueMore, (QUEUED * 1000) / 3);
  }
}
