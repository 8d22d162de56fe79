import type { Request } from "../../catalog/request.ts";
import { familyOf, type GameEvent } from "../../game/families.ts";
import type { Match } from "../../game/match.ts";
import type { Cursor, Scene } from "../../game/scene.ts";
import { BUTTONS } from "../../messages/prompts.ts";
import type { SaveSlot } from "../../profile/saved-games.ts";
import type { Running } from "../services/clock.ts";
import { inPart } from "../services/parts.ts";
import type { Services } from "../services/services.ts";
import { Booking } from "./booking.ts";
import { LayingSeat } from "./laying-seat.ts";
import { type Lineup, localLineup } from "./lineup.ts";
import type { Race } from "./race.ts";
import type { Played, Seat } from "./seat.ts";
import type { Status } from "./status.ts";
import { TutorialSeat } from "./tutorial-seat.ts";

const modes = inPart("modes", () => import("./modes.ts"));

type SeatKind = new (played: Played, services: Services, number: number | undefined) => Seat;

function seatKindFor({ kind, mode }: Request, { seats }: Match): SeatKind {
  const family = seats > 1 ? "duel" : familyOf(mode);
  if (family === "duel" && kind === "tutorial") return modes().FirstDuelSeat;
  if (family !== "laying") return modes().SEAT_KINDS[family];
  return kind === "tutorial" ? TutorialSeat : LayingSeat;
}

/** A match as it is played on this machine: who is in it, the people who are here, and what is kept of it. */
export class Session implements Played, Running {
  /** The people here, by corner. If none of them plays, one who watches. */
  readonly seats: readonly Seat[];
  readonly race?: Race;
  readonly booking: Booking;

  constructor(
    private readonly services: Services,
    readonly slot: SaveSlot,
    readonly request: Request,
    readonly match: Match,
    readonly lineup: Lineup = localLineup(request, match, services.host),
  ) {
    this.race = request.challenge === undefined ? undefined : modes().raceOf(request);
    const Kind = seatKindFor(request, match);
    const here = lineup.occupants.flatMap(({ here }, number) => (here ? [number] : []));
    this.seats = (here.length > 0 ? here : [undefined]).map((number) => new Kind(this, services, number));
    match.watch((events) => this.report(events));
    this.booking = new Booking(services, slot, this, this.seat);
  }

  /** The seat that the screen looks from. */
  get seat(): Seat {
    return this.seats[0];
  }

  /** A puzzle is against the clock, so it is always played in real time. */
  get speed(): number {
    return this.match.rules.rankedBy === "time" ? 100 : this.services.profile.settings.speed;
  }

  get idleFor(): number {
    return this.held ? Number.POSITIVE_INFINITY : Math.min(...this.seats.map(({ idleFor }) => idleFor));
  }

  private get held(): boolean {
    return this.seats.some(({ holdsTime }) => holdsTime);
  }

  cursorOf(number: number): Cursor | undefined {
    const square = this.lineup.occupants[number].controller?.cursor;
    // A program's cursor never takes the keyboard's focus.
    return square === undefined ? this.seats.find((seat) => seat.number === number)?.cursor : { square, by: "pointer" };
  }

  scene(fraction: number): Scene {
    const scene = this.seat.scene(fraction);
    return this.race?.overScene(scene, this.match) ?? scene;
  }

  status(): Status {
    const { request, match } = this;
    const assisted = match.assisted && request.kind !== "tutorial";
    const status = { ...this.seat.status(), title: match.heading.title, assisted };
    if (this.race) return this.race.overStatus(status, match);
    if (!request.pack?.trial) return status;
    const edit = { action: "back", label: BUTTONS.edit } as const;
    return { ...status, buttons: status.buttons.map((button) => (button.action === "pause" ? edit : button)) };
  }

  advance(ticks: number): void {
    if (this.held) return;
    this.match.noteSpeed(this.speed);
    this.lineup.drive.advance(ticks);
  }

  /** Readies the seats for the round that the match has reached. */
  openRound(): void {
    this.lineup.drive.advance(0);
    for (const seat of this.seats) {
      seat.openRound();
      if (this.services.faceState.usingKeys || this.request.kind === "tutorial") seat.showCursor();
    }
    this.booking.open();
  }

  save(): void {
    this.booking.autosave.save();
  }

  private report(events: readonly GameEvent[]): void {
    if (events.length === 0) return;
    for (const seat of this.seats) seat.hear(events);
    this.services.outbox.postGame(events, this.match.timeline);
  }
}
