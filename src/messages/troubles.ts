import type { Trouble } from "../profile/entries.ts";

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
