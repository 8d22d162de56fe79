// What is said of saving games and booking their results.

import type { Trouble } from "../profile/entries.ts";
import type { Knowledge } from "../profile/known-boards.ts";
import { exactTime } from "./figures.ts";

export const REFUSALS = { full: "full", denied: "read-only or denied" };

const cannotSave = (cause: string) => `Spillway cannot save, as its storage is ${cause}. You can still play.`;

export const TROUBLES: Record<Trouble, string> = {
  damaged: "A damaged save was set aside, untouched.",
  newer: "A save from a newer version of Spillway was set aside, untouched.",
  long: "This game is too long to save any further. You can play on, and its result will count.",
  "game forked": "This game was also played on in another window. Both copies are kept, under Games.",
  "pack forked": "This draft was also changed in another window. Both copies are kept, under Editor.",
  full: `${cannotSave(REFUSALS.full)} Nothing was removed: Games has Export, and a list of what could be cleared.`,
  denied: cannotSave(REFUSALS.denied),
};

export function erasureWarning(installsApart: boolean): string {
  const warning = "This browser may erase your progress and drafts, as Safari does after a week away.";
  const apart = " An app added to the Home Screen starts empty, so read Games > Before you install.";
  return `${warning} Keep a copy with Games > Export.${installsApart ? apart : ""}`;
}

export const KNOWN_BOARD: Record<Knowledge, string> = {
  helped: "You have had help on this board, so this game counts as assisted.",
  finished: "You have seen this board to its end, so this game counts as assisted.",
};

export const PRACTICE = "Practice: only your first try at a Daily counts.";

/** What a result says of its place in the records. */
export const BOOKED = {
  place: (place: number) => `Number ${place} in your records.`,
  lastFive: (ticks: number) => `Your last 5 average ${exactTime(ticks)}.`,
};
