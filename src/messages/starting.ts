import type { Request } from "../catalog/request.ts";
import type { Board } from "../game/families.ts";
import { sizeName } from "./figures.ts";

export const GAME_GONE = "That game is no longer there to continue.";

export const MAKING = { title: "Making a board", cancel: "Cancel", failed: "That board could not be made" };

export function easierThanAsked(board: Board, asked: Request, made: Request): string {
  return `A ${sizeName(board.grid)} board like this cannot be ${asked.difficulty}, so it is ${made.difficulty}.`;
}
