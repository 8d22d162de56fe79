import type { SavedGame } from "../formats/saves/save.ts";
import type { Game } from "../game/families.ts";
import type { Slot } from "../profile/saved-games.ts";
import type { Played } from "./seats/seat.ts";
import type { Services } from "./services.ts";

/** Milliseconds from a change to its save: soon enough to lose next to nothing, without a write for every move. */
const SAVE_DELAY = 400;

/** Saves one game as it is played. A game that stands still is not written, so an idle tab disturbs no other. */
export class Autosave {
  private kept: { readonly game: Game; readonly assisted: boolean };
  private due = false;
  private closed = false;

  constructor(
    private readonly services: Services,
    private readonly played: Played,
    private readonly slot: Slot,
  ) {
    const { game, assisted } = played.recording;
    this.kept = { game, assisted };
  }

  private get behind(): boolean {
    const { game, assisted } = this.played.recording;
    return !this.closed && (game !== this.kept.game || assisted !== this.kept.assisted);
  }

  saveSoon(): void {
    if (this.due || !this.behind) return;
    this.due = true;
    this.services.host.later(() => {
      this.due = false;
      this.save();
    }, SAVE_DELAY);
  }

  save(): void {
    if (this.behind) this.services.profile.keep(this.slot, this.take(false));
  }

  /** Saves for the last time and records the result. Returns whether that beats an earlier best. */
  finish(stars?: number): boolean {
    this.closed = true;
    return this.services.profile.finish(this.slot, this.take(true), stars);
  }

  /** Drops the game, unless it has been finished. */
  abandon(): void {
    if (!this.closed) this.services.profile.forget(this.slot);
    this.closed = true;
  }

  private take(finished: boolean): SavedGame {
    const { request, recording } = this.played;
    this.kept = { game: recording.game, assisted: recording.assisted };
    return { request, finished, playedAt: this.services.host.now(), replay: recording.replay() };
  }
}
