import type { Feat } from "../../catalog/feats.ts";
import { puzzleStars } from "../../catalog/grades.ts";
import { isRun } from "../../catalog/request.ts";
import type { Request } from "../../formats/saves/save.ts";
import type { Command, GameEvent } from "../../game/families.ts";
import type { Recording } from "../../game/recording.ts";
import type { Scene } from "../../game/scene.ts";
import { starsFor } from "../../laying/level.ts";
import { EDITOR } from "../../messages/editor.ts";
import { featLines } from "../../messages/feats.ts";
import { PRACTICE } from "../../messages/keeping.ts";
import type { Slot } from "../../profile/saved-games.ts";
import type { Running } from "../services/clock.ts";
import type { Services } from "../services/services.ts";
import { awardFeats, standingLines } from "./achievements.ts";
import { Autosave } from "./autosave.ts";
import { protectSaves } from "./lasting-saves.ts";
import { Race } from "./race.ts";
import type { Played } from "./seat.ts";
import { type AnySeat, seatsFor } from "./seats.ts";
import type { Status } from "./status.ts";

/** One game being played: its recording, the seats that send it commands, and its save. */
export class Session implements Played, Running {
  /** The name of its save. */
  readonly id: string;
  readonly seats: readonly AnySeat[];
  readonly race?: Race;
  /** Whether the game, now over, beat an earlier best. */
  newBest = false;
  /** What the round that has just ended means for the records. */
  notes: readonly string[] = [];
  /** Whether this is a Daily whose result already stands. */
  practice: boolean;
  private readonly autosave: Autosave;

  constructor(
    private readonly services: Services,
    private readonly slot: Slot,
    readonly request: Request,
    readonly recording: Recording,
  ) {
    this.id = slot.id;
    this.practice = services.profile.isPractice(request);
    this.race = Race.of(request);
    this.seats = seatsFor(this, services);
    this.autosave = new Autosave(services, this, slot);
  }

  /** The first seat, whose result is the game's. */
  get seat(): AnySeat {
    return this.seats[0];
  }

  get speed(): number {
    return this.seat.speed;
  }

  get rest(): number {
    return Math.min(...this.seats.map(({ rest }) => rest));
  }

  /** Whether the round has ended. */
  get over(): boolean {
    return this.recording.over;
  }

  /** Whether the round just ended leads on to another in the same game. */
  get runsOn(): boolean {
    const { request, recording } = this;
    return isRun(request) && recording.result.outcome === "won";
  }

  /** Whether the score so far would go into the records if the player stopped now. */
  get scoresIfStopped(): boolean {
    const { request, recording } = this;
    const running = isRun(request) && !this.practice && (!this.over || this.runsOn);
    return running && (request.daily ? recording.begun : recording.result.score > 0);
  }

  get stars(): number | undefined {
    const { seat, request, recording } = this;
    if (seat.family === "turning") return request.pack && puzzleStars(seat.game.moves, seat.par, recording.assisted);
    if (!(request.mode === "campaign" || request.pack || seat.game.level.stars)) return undefined;
    return seat.game.cleared ? starsFor(seat.game.level, recording.result.score) : 0;
  }

  scene(fraction: number): Scene {
    const [own, second] = this.seats.map((seat) => seat.scene(fraction));
    const first = this.race?.overScene(own, this.recording) ?? own;
    if (first.family !== "laying" || second?.family !== "laying") return first;
    return first.game.level.players ? { ...first, partner: second } : { ...first, opposite: second };
  }

  status(): Status {
    const status = this.seat.status();
    if (this.race) return this.race.overStatus(status, this.recording);
    if (!this.request.pack?.trial) return status;
    const edit = { action: "back", label: EDITOR.edit } as const;
    return { ...status, buttons: status.buttons.map((button) => (button.action === "pause" ? edit : button)) };
  }

  send(command: Command): void {
    this.report(this.recording.apply(command));
  }

  advance(ticks: number): void {
    if (this.seats.some(({ holdsTime }) => holdsTime)) return;
    const { speed, recording } = this;
    recording.speed = Math.min(recording.speed ?? speed, speed);
    if (speed < 100) recording.assisted = true;
    for (let left = ticks; left > 0; ) {
      const passing = Math.min(left, ...this.seats.map(({ dueIn }) => dueIn));
      this.report(this.recording.advance(passing));
      for (const seat of this.seats) seat.playOn();
      left -= passing;
    }
  }

  /** Readies the seats for the round that the recording has reached. */
  openRound(): void {
    for (const seat of this.seats) {
      seat.openRound();
      if (this.services.faceState.usingKeys) seat.showCursor();
    }
  }

  /** Saves a round that has just ended and, if the game ends with it, records the result. */
  endRound(): void {
    const { seat, autosave } = this;
    const { profile } = this.services;
    if (this.request.tutorial) return;
    const alone = this.seats.length === 1;
    if (alone && seat.family === "laying" && seat.game.cleared && !seat.game.level.drop)
      profile.change({ taught: true });
    // A link may start anywhere, but only a climb opens the levels on the way.
    if (this.runsOn && this.recording.level <= profile.reached) profile.reach(this.recording.level + 1);
    if (this.runsOn) autosave.save();
    else this.finish();
    const { pack } = this.request;
    if (pack && !pack.trial && this.stars) this.services.profile.packs.win(pack, this.stars);
    const standing = this.practice ? [PRACTICE] : standingLines(this.services, this.slot.id);
    this.notes = [...standing, ...featLines(this.awardFeats())];
  }

  save(): void {
    this.autosave.save();
  }

  saveSoon(): void {
    this.autosave.saveSoon();
  }

  /** Ends the game where it stands. A run's score is recorded, and any other game is dropped. */
  giveUp(): void {
    if (this.scoresIfStopped) this.finish();
    else this.autosave.abandon();
  }

  private awardFeats(): Feat[] {
    const { request, recording, seat } = this;
    const { game, level, assisted, result } = recording;
    // A Daily Rush is finished by losing it.
    const counts = result.outcome === "won" || request.daily !== undefined;
    if (!counts || assisted || request.custom || this.race || this.practice || this.seats.length > 1) return [];
    return awardFeats(this.services, { request, game, level, par: seat.family === "turning" ? seat.par : undefined });
  }

  private finish(): void {
    const { profile } = this.services;
    // Another tab may have finished the same Daily meanwhile.
    profile.refresh();
    this.practice = profile.isPractice(this.request);
    this.newBest = this.autosave.finish(this.stars);
    protectSaves(this.services);
  }

  private report(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    for (const seat of this.seats) seat.hear(events);
    this.services.outbox.postGame(events);
  }
}
