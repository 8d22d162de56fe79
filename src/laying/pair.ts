/** One of something for each seat. */
export type Pair<Item> = readonly [Item, Item];

export const SEATS: Pair<number> = [0, 1];

export function pairOf<Item>(itemFor: (seat: number) => Item): Pair<Item> {
  return [itemFor(0), itemFor(1)];
}

export function otherSeat(seat: number): number {
  return 1 - seat;
}

/** The seat that took a round or a game. */
export type Winner = number | "neither";

/** The seat with more of something. */
export function leader([first, second]: Pair<number>): Winner {
  return first === second ? "neither" : Number(second > first);
}

/** Two who share a board either share its score, or each score their own pipes. */
export const SHARINGS = ["together", "against"] as const;

export type Sharing = (typeof SHARINGS)[number];
