import { isLevel } from "../../game/families.ts";
import type { Services } from "../services.ts";
import { LayingSeat } from "./laying-seat.ts";
import type { Played } from "./seat.ts";
import { TurningSeat } from "./turning-seat.ts";

/** `family` tells them apart. */
export type AnySeat = LayingSeat | TurningSeat;

/** One seat for each player that the board is for. */
export function seatsFor(played: Played, services: Services): AnySeat[] {
  const { rules, round } = played.recording;
  const Seat = isLevel(round.board) ? LayingSeat : TurningSeat;
  return Array.from({ length: rules.seats(round.board) }, () => new Seat(played, services));
}
