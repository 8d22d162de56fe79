// What a session needs for anything but one person laying pipe against the water.
import { RouteSeat } from "./route-seat.ts";
import { TurningSeat } from "./turning-seat.ts";
import { VersusSeat } from "./versus-seat.ts";

export { FirstDuelSeat } from "./first-duel-seat.ts";
export { raceOf } from "./race.ts";

export const SEAT_KINDS = { duel: VersusSeat, route: RouteSeat, turning: TurningSeat };
