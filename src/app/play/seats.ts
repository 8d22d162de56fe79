import { isLevel } from "../../game/families.ts";
import { SEATS } from "../../laying/pair.ts";
import { rivalOf } from "../../messages/versus.ts";
import type { Services } from "../services/services.ts";
import { LayingSeat } from "./laying-seat.ts";
import { PairSeat } from "./pair-seat.ts";
import { RivalSeat } from "./rival-seat.ts";
import type { Played } from "./seat.ts";
import { TurningSeat } from "./turning-seat.ts";
import { TutorialSeat } from "./tutorial-seat.ts";

/** `family` tells them apart. */
export type AnySeat = LayingSeat | PairSeat | TurningSeat;

/** One seat for each player that the board is for. */
export function seatsFor(played: Played, services: Services): AnySeat[] {
  const { rules, round } = played.recording;
  const rival = rivalOf(played.request);
  if (rival) return [new PairSeat(played, services, 0), new RivalSeat(played, services, 1, rival.style)];
  if (rules.seats(round.board) === 2) return SEATS.map((number) => new PairSeat(played, services, number));
  if (played.request.tutorial) return [new TutorialSeat(played, services)];
  return [isLevel(round.board) ? new LayingSeat(played, services) : new TurningSeat(played, services)];
}
