import type { Scene } from "../../game/scene.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { type Mood, notesAt, stepLength } from "./arrangement.ts";
import { playNote } from "./note.ts";
import type { Tune } from "./tunes.ts";

/** Seconds of music that are queued at a time. More would ride out a longer stall, but follow the game later. */
export const QUEUED = 0.35;

const LEAD_IN = 0.06;
const FADE = 0.12;

/** Plays one tune round and round. A change of mood changes its instruments and pace, and keeps its place. */
export class Music {
  private readonly fader: GainNode;
  private step = 0;
  private due = 0;

  constructor(
    output: AudioNode,
    readonly tune: Tune,
  ) {
    this.fader = new GainNode(output.context);
    this.fader.connect(output);
  }

  /** Queues the notes that are nearly due. After a stall it carries on from where it was, and plays nothing late. */
  queue(mood: Mood): void {
    const now = this.fader.context.currentTime;
    if (this.due <= now) this.due = now + LEAD_IN;
    for (; this.due < now + QUEUED; this.due += stepLength(this.tune, mood)) {
      for (const note of notesAt(this.tune, this.step, mood)) playNote(this.fader, note, this.due);
      this.step++;
    }
  }

  fadeOut(): void {
    this.fader.gain.setTargetAtTime(0, this.fader.context.currentTime, FADE);
  }
}

/** Earlier than the board's own alarm, so that the player hears trouble while there is still time to mend it. */
const URGENT_TICKS = ticksOf(5);

/** The music that suits a board, or a menu if there is none. A game's end has none, to leave room for its own sounds. */
export function moodOf(scene: Scene | undefined): Mood | undefined {
  if (!scene) return "calm";
  if (scene.family === "turning") return scene.game.solved ? undefined : "calm";
  const { game, outlook } = scene;
  if (game.phase !== "flowing") return game.phase === "waiting" ? "calm" : undefined;
  return outlook.stop.end !== "drain" && outlook.ticksLeft < URGENT_TICKS ? "urgent" : "flowing";
}
