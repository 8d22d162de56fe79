import type { Imported } from "../profile/holdings.ts";
import { EDITOR } from "./editor.ts";
import { counted, listed } from "./figures.ts";
import { MODE_NAMES } from "./names.ts";

export const GAMES = {
  title: "Games",
  unfinished: "Unfinished",
  kept: "Each stays until you finish or delete it.",
  recent: "Recent",
  rolling: (most: number) =>
    `The latest ${most} games finished here. An older one goes, unless it holds a record. Imported games all stay.`,
  none: "None yet.",
  noReplay: "Its replay is no longer kept.",
  forked: "second copy",
  imported: "imported",
  open: "Open or import",
  openDetail: "A board, replay, code or profile",
  opens: "Spillway opens its own boards, replays, links, codes and profiles, and Net boards from other games.",
  howInPage: "Paste it here, or drop a file on the page.",
  howInTerminal: "Paste it, or the path of its file, into this window.",
  pickFile: "Choose a file",
  export: "Export",
  exportDetail: "Your whole profile, as a file",
  delete: "Delete",
  deleteSome: "Delete games",
  deleting: (what: string) => ({
    title: `Delete ${what}?`,
    text: "This cannot be undone. Any record that was set stays.",
    no: "Keep",
    yes: "Delete",
  }),
  full: "Storage is full",
  fullDetail: "Export, or clear some room",
  unsaved: "Nothing has been removed, but new progress cannot be saved. Export a copy, then clear what you can spare.",
  storage: "Storage",
  stillFull: "That was not enough room to save everything.",
  roomAgain: "There is room again, and everything is saved.",
  clear: "What could be cleared",
  size: (characters: number) => `${Math.ceil(characters / 1000)} kB`,
  holdsRecord: "holds a record",
  pack: (draft: boolean) => (draft ? "draft" : "pack"),
};

/** What a long list can be narrowed to. */
export const GROUP_NAMES = {
  ...MODE_NAMES,
  unfinished: GAMES.unfinished,
  recent: GAMES.recent,
  packs: EDITOR.title,
  won: "Won",
  lost: "Lost",
  drawn: "Drawn",
};

export const LIST = {
  show: "Show",
  all: "All",
  page: "Page",
  pageOf: (page: number, pages: number) => `${page} of ${pages}`,
  markAll: (count: number) => `Mark all ${count}`,
  markNone: "Mark none",
  marked: "Delete",
  unmarked: "Keep",
  deleteMarked: (count: number) => `Delete ${count} marked`,
  things: (count: number) => counted(count, "item"),
};

export const INSTALLING = {
  title: "Before you install",
  detail: "Take your games and drafts across",
  steps: [
    "An app added to the Home Screen has storage of its own, and starts empty. Nothing here is removed.",
    "First Export your profile. Then, in the app, choose Games > Open or import, and pick that file.",
  ],
};

/** What an import added, in a sentence or two. */
export function additionsLine({ games, packs, results, settings, advanced, forked }: Imported): string {
  const counts = { game: games, pack: packs, result: results, setting: settings };
  const added = Object.entries(counts).flatMap(([noun, count]) => (count > 0 ? [counted(count, noun)] : []));
  const sentences = [
    added.length > 0 && `Added ${listed(added)}.`,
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
