// The shape of the Campaign, for whatever needs that without its levels.
const NAMES = ["Groundwork", "Pay Dirt", "Waterworks", "Backstreets", "Underground", "High Water"];
const LEVELS_A_CHAPTER = 6;

/** Each with the numbers of its levels, which count from 1. */
export const CHAPTERS: readonly { readonly name: string; readonly levels: readonly number[] }[] = NAMES.map(
  (name, chapter) => ({
    name,
    levels: Array.from({ length: LEVELS_A_CHAPTER }, (_, place) => chapter * LEVELS_A_CHAPTER + place + 1),
  }),
);

export const CAMPAIGN_LENGTH = NAMES.length * LEVELS_A_CHAPTER;
