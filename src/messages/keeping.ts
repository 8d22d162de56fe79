import type { Imported } from "../profile/holdings.ts";
import type { Knowledge } from "../profile/known-boards.ts";
import { counted } from "./figures.ts";

/** What an import added, in a sentence or two. */
export function additionsLine({ games, packs, results, settings, advanced, forked }: Imported): string {
  const counts = { game: games, pack: packs, result: results, setting: settings };
  const added = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  const sentences = [
    added.length > 0 && `Added ${new Intl.ListFormat("en-GB").format(added)}.`,
    advanced > 0 && `Brought ${advanced} of your games and packs up to date.`,
    forked > 0 && `${forked} had gone another way here, so both copies are kept.`,
  ];
  return sentences.filter(Boolean).join(" ") || "It held nothing new.";
}

export function importedLine(imported: Imported): string {
  return `Profile imported. ${additionsLine(imported)}`;
}

export const IMPORTED_UNSAVED =
  "The profile is open, but could not all be stored, so it will be gone when you leave. Keep its file.";

export function erasureWarning(installsApart: boolean): string {
  const warning = "This browser may erase your progress and drafts, as Safari does after a week away.";
  return `${warning} Keep a copy with Games > Export.${installsApart ? ` ${INSTALLING.warning}` : ""}`;
}

export const INSTALLING = {
  warning: "An app added to the Home Screen starts empty, so read Games > Before you install.",
  title: "Before you install",
  detail: "Take your games and drafts across",
  steps: [
    "An app added to the Home Screen has storage of its own, and starts empty. Nothing here is removed.",
    "First Export your profile. Then, in the app, choose Games > Open or import, and pick that file.",
  ],
};

export const KNOWN_BOARD: Record<Knowledge, string> = {
  helped: "You have had help on this board, so this game counts as assisted.",
  finished: "You have seen this board to its end, so this game counts as assisted.",
};

export const CONFIRM = {
  stay: "Keep playing",
  restart: "Restart",
  replace: "New board",
  quit: "Quit",
  lost: "Your progress will be lost.",
  kept: "This one stays under Games.",
  continues: "Continue will bring this game back.",
};

export function runEndsHere(score: number, isDaily: boolean): string {
  const scored = counted(score, "point");
  if (isDaily) return `This try will be your Daily result, with ${scored}. The next is only practice.`;
  return `This run ends here, and goes into your records with ${scored}.`;
}

export const OPENING = {
  failed: "That will not open",
  noTiles: "This board has no tiles, so there is nothing to play.",
  wraps: (board = "The board") => `${board} has a solution only if its edges wrap round, so they do.`,
  flawed: "This level cannot be won",
  anyway: "Play it anyway",
};

export const PRACTICE = "Practice: only your first try at a Daily counts.";
