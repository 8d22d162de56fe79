import type { Request } from "../../catalog/request.ts";
import type { AnyGame } from "../../game/families.ts";
import type { SavedGame } from "../../profile/save.ts";
import type { SaveSlot } from "../../profile/saved-games.ts";
import type { Services } from "../services/services.ts";
import { hasBegun } from "./lineup.ts";
import type { Played } from "./seat.ts";

/** Milliseconds from a change to its save: soon enough to lose next to nothing, without a write for every move. */
export const SAVE_DELAY = 400;

/** The first steps are too short to be worth continuing, and only its room can continue or end a game online. */
export function isBooked({ kind }: Request): boolean {
  return kind !== "tutorial" && kind !== "online";
}

/** What a save is compared by. */
interface Stage {
  readonly game: AnyGame;
  readonly commands: number;
  readonly assisted: boolean;
}

/** Saves one game as it is played. A game that stands still is not written, so an idle tab disturbs no other. */
export class Autosave {
  private kept: Stage;
  private due = false;
  private closed: boolean;

  constructor(
    private readonly services: Services,
    private readonly played: Played,
    private readonly slot: SaveSlot,
  ) {
    this.kept = this.stage;
    this.closed = !isBooked(played.request);
    played.match.watch(() => this.saveSoon());
  }

  private get stage(): Stage {
    const { game, timeline, assisted } = this.played.match;
    return { game, commands: timeline.taken, assisted };
  }

  /** Whether there is more to save than a puzzle's clock. */
  private get behind(): boolean {
    const { request, match } = this.played;
    const { kept, stage } = this;
    // A Daily is kept from the start, or leaving would be a way to study it off the clock.
    if (this.closed || !(request.daily || this.slot.order !== undefined || hasBegun(this.played))) return false;
    if (this.slot.order === undefined || stage.commands !== kept.commands || stage.assisted !== kept.assisted)
      return true;
    return match.rules.rankedBy === "points" && stage.game !== kept.game;
  }

  saveSoon(): void {
    if (this.due || !this.behind) return;
    this.due = true;
    // A game that forks takes a new id, which the page must have in its history before any reload.
    const delay = this.services.profile.isOvertaken(this.slot) ? 0 : SAVE_DELAY;
    const { host } = this.services;
    const save = () => {
      this.due = false;
      if (this.behind) this.save();
    };
    host.later(() => host.whenSpare(save), delay);
  }

  save(): void {
    const { profile } = this.services;
    if (this.behind) profile.keep(this.slot, this.take(false));
    else if (!this.closed && this.stage.game !== this.kept.game) profile.keepClock(this.slot, this.take(false));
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
    const { request, match } = this.played;
    this.kept = this.stage;
    return { request, finished, playedAt: this.services.host.now(), replay: match.replay() };
  }
}
