import type { Grid, Size } from "../../pipes/grid.ts";
import { meshOf } from "../../pipes/mesh.ts";
import { LimitError, type TextPlace } from "./error.ts";

/** The longest side that a board may have, and what that limit is for. */
export interface Limit {
  readonly side: number;
  readonly purpose: string;
}

export const NET_LIMIT: Limit = { side: 1000, purpose: "for Net" };
export const BOARD_LIMIT: Limit = { side: 100, purpose: "for any board but Net" };
export const ROUTE_LIMIT: Limit = { side: 20, purpose: "for a new Route" };
export const PLAY_LIMIT: Limit = { side: 100, purpose: "for play" };

/** On some tilings a size stands for more tiles than it does on squares, so those are counted too. */
export function checkSize(size: Size | Grid, { side, purpose }: Limit, place?: TextPlace): void {
  const refuse = (fault: string, limit: string) =>
    new LimitError(`${place ? "the" : "The"} board ${fault}: the limit ${purpose} is ${limit}.`, place);
  if (size.width > side || size.height > side) {
    throw refuse(`is too ${size.width > side ? "wide" : "tall"}`, `${side}x${side}`);
  }
  const count = "tiling" in size ? meshOf(size).count : 0;
  if (count > side ** 2) throw refuse(`has ${count.toLocaleString("en")} tiles`, (side ** 2).toLocaleString("en"));
}

/** In one file. Each takes far more memory than its text does, so the limit on length is not enough. */
export const MOST_BOARDS = 1_000_000;

const MOST_MEGABYTES = 32;

/** Refuses input by its length, so that nobody has to read it first. */
export function checkLength(bytes: number): void {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new LimitError(`The input is too long: the limit is ${MOST_MEGABYTES} MB.`);
  }
}

/** Room for about 100,000 ordinary games. An export is held to it too, so whatever is exported can be imported. */
const MOST_PROFILE_MEGABYTES = 256;
export const MOST_PROFILE_BYTES = MOST_PROFILE_MEGABYTES * 2 ** 20;

/** For a profile, or for a file that may turn out to be one. */
export function checkProfileLength(bytes: number): void {
  if (bytes > MOST_PROFILE_BYTES) {
    const limits = `${MOST_PROFILE_MEGABYTES} MB for a profile, and ${MOST_MEGABYTES} MB for anything else`;
    throw new LimitError(`This is too long: the limit is ${limits}.`);
  }
}
