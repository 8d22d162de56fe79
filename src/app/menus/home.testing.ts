/** The button on the title behind which each of these stands, so that a test can ask for it by its own name. */
export const BEHIND = { Tap: "Puzzles", Net: "Puzzles", Route: "Puzzles", Records: "More", Editor: "More" };
