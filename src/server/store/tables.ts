import type { Kysely } from "kysely";

/**
 * What the database holds, after every migration. Times are milliseconds since 1970, and a yes or no is 1 or 0, so that
 * both databases take the same queries.
 */
export interface Tables {
  players: {
    id: string;
    name: string;
    /** The operator gave the name, and the player cannot change it. */
    name_fixed: number;
    barred: number;
    /** The hash of their recovery code. */
    recovery: string | null;
    created: number;
  };
  /** One for each device that a player has used. */
  tokens: { hash: string; player: string };
  games: { id: string; finished: number; replay: string };
  ratings: {
    pool: string;
    player: string;
    rating: number;
    deviation: number;
    volatility: number;
    games: number;
    played: number;
  };
  /** What a rated game did to one of its players. */
  results: {
    game: string;
    player: string;
    pool: string;
    finished: number;
    /** 1 for a win, 0.5 for a draw and 0 for a loss. */
    points: number;
    before: number;
    after: number;
    deviation: number;
  };
  dailies: {
    id: string;
    /** As in 2025-01-31/rush. */
    board: string;
    player: string;
    /** Lower is better. Null for a try that the table does not show, which still stands in the way of a second. */
    standing: number | null;
    score: number;
    ticks: number;
    sent: number;
    replay: string;
  };
  /** How many of a Daily's results fall in each range of standings: see `places.ts`. */
  daily_counts: { board: string; node: number; count: number };
}

export type Database = Kysely<Tables>;
