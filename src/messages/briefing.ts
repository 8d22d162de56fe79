import { hasDrain } from "../laying/level.ts";
import type { LayingGame } from "../laying/state.ts";
import { goal } from "./laying.ts";

const NAMES_A_WAY =
  /\b(left|right|top|bottom|above|below|(north|south|east|west)\w*|(up|down)wards?|(and|then|go(es)?|head|turn) (up|down))\b/i;

/** A note is its author's own words, so on a turned view it is explained and not rewritten. */
const TURNED = "(The board is turned: its top is on the right.)";

/** A level's note, or else its goal. The meter shows the target but not a drain, so that goal is always given. */
export function briefing(game: LayingGame, viewTurn: number): string {
  const { note } = game.level;
  if (!note) return goal(game);
  return [hasDrain(game.level) && goal(game), note, viewTurn !== 0 && NAMES_A_WAY.test(note) && TURNED]
    .filter(Boolean)
    .join(" ");
}
