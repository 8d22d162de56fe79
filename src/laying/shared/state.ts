import type { Square } from "../../pipes/grid.ts";
import type { Outcome } from "../../pipes/outcome.ts";
import { type Hand, handOf } from "../hand.ts";
import { leader, type Pair, pairOf, type Winner } from "../pair.ts";
import { scoreOf, type Tally } from "../score.ts";
import type { LayingCommand, LayingEvent, LayingGame } from "../state.ts";

export interface Lay {
  readonly seat: number;
  readonly square: Square;
  readonly queue?: number;
}

/** One board for two. Read as a laying game, it is the first seat's: that hand and that tally. */
export interface SharedGame extends LayingGame {
  readonly hands: Pair<Hand>;
  /** Together, both are the one tally. */
  readonly tallies: Pair<Tally>;
  /** This tick's pieces. They wait for the tick to end, so that neither seat gains by being heard first. */
  readonly pending: readonly Lay[];
}

/** The seat is the first, unless it says otherwise. */
export type SharedCommand = LayingCommand & { readonly seat?: number };

export type SharedEvent =
  /** `seat` is the one that laid the piece, where that matters. */
  | (LayingEvent & { readonly seat?: number })
  /** Both seats laid on one square in one tick, and both keep their pieces. */
  | { readonly type: "clashed"; readonly square: Square };

export type SharedOutcome = Outcome<SharedGame, SharedEvent>;

export function isShared(game: LayingGame): game is SharedGame {
  return game.level.players !== undefined;
}

/** The game as one seat plays it. */
export function seenBy(game: SharedGame, seat: number): SharedGame {
  return { ...game, ...handOf(game.hands[seat]), tally: game.tallies[seat] };
}

/** Against each other, the higher score wins when the water stops. */
export function winnerOf({ phase, tallies }: SharedGame): Winner | undefined {
  return phase === "over" ? leader(pairOf((seat) => scoreOf(tallies[seat]))) : undefined;
}
