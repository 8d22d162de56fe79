import { ticksOf } from "../../pipes/ticks.ts";
import { tipFor } from "../guide.ts";
import type { Program } from "../player.ts";
import { steadyPlayer } from "./steady.ts";

/** A newcomer's pace: 3 s to read, then a piece every 2.5 s. */
const NEWCOMER = { rate: 0.4, reading: ticksOf(3) };

/** A newcomer who does what the first game's prompts say, and nothing else. */
export function promptFollower(rate = NEWCOMER.rate, reading = NEWCOMER.reading): Program {
  return steadyPlayer(rate, reading, (view) => tipFor(view)?.square);
}
