// What is said on the way into a game.
import type { Request } from "../catalog/request.ts";
import type { Board } from "../game/families.ts";
import { sizeName } from "./figures.ts";

export const DAILY_GONE_ON = "This Daily has been played further elsewhere, and goes on from there.";

export const GAME_GONE = "That game is no longer there to continue.";

export const GHOST_LOST = "The ghost saved with this race is damaged, so the game goes on without it.";

export const MAKING = { title: "Making a board", failed: "That board could not be made" };

export const LOADING = {
  title: "Loading…",
  failed: "That could not be loaded",
  advice: "Check your connection, then reload the page. Your games are saved.",
};

export function easierThanAsked(board: Board, asked: Request, made: Request): string {
  return `A ${sizeName(board.grid)} board like this cannot be ${asked.difficulty}, so it is ${made.difficulty}.`;
}

export const OPENING = {
  failed: "That will not open",
  noTiles: "This board has no tiles, so there is nothing to play.",
  wraps: (board = "The board") => `${board} has a solution only if its edges wrap round, so they do.`,
  flawed: "This level cannot be won",
  anyway: "Play it anyway",
};
