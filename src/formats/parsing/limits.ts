import type { Size } from "../../pipes/grid.ts";
import { FormatError, type Place } from "./error.ts";

/** The longest side that a board may have, and what that limit is for. */
export interface Limit {
  readonly side: number;
  readonly purpose: string;
}

export const NET_LIMIT: Limit = { side: 1000, purpose: "for Net" };
export const BOARD_LIMIT: Limit = { side: 100, purpose: "for any board but Net" };
export const PLAY_LIMIT: Limit = { side: 100, purpose: "for play" };

export function checkSize({ width, height }: Size, { side, purpose }: Limit, place?: Place): void {
  if (width <= side && height <= side) return;
  const way = width > side ? "wide" : "tall";
  throw new FormatError(
    `${place ? "the" : "The"} board is too ${way}: the limit ${purpose} is ${side}x${side}.`,
    place,
  );
}

/** In one file. Each takes far more memory than its text does, so the limit on length is not enough. */
export const MOST_BOARDS = 1_000_000;

const MOST_MEGABYTES = 32;

/** Refuses input by its length, so that nobody has to read it first. */
export function checkLength(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new FormatError(`The input is too long: the limit is ${MOST_MEGABYTES} MB.`);
  }
}
