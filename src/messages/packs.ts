// Packs of levels, and the map that shows a pack or the Campaign.
import type { Pack } from "../formats/boards/pack.ts";
import { counted, points } from "./figures.ts";

export const MAP = {
  title: "Campaign",
  play: "Play",
  locked: "Locked",
  opensWith: (count: number, chapter: string) => `Opens with ${count} levels of ${chapter}`,
  best: (score: number, assisted: boolean) => `Best ${points(score)}${assisted ? " (assisted)" : ""}`,
  toOpen: "Clear earlier levels to open it",
  goal: (stars: number, score: number | undefined) =>
    stars === 0 ? "Clear it for a star" : score === undefined ? "Every star won" : `Next star at ${points(score)}`,
};

export const PACKS = {
  unnamed: "Unnamed pack",
  nameLabel: "The pack's name",
  levels: "Levels",
  add: "Add a level",
  duplicate: "Duplicate",
  earlier: "Move up",
  later: "Move down",
  remove: "Remove",
  play: "Play",
  edit: "Edit",
  share: "Share the pack",
  delete: "Delete",
  deleting: (name: string) => ({
    title: `Delete ${name}?`,
    text: "Its levels will be gone. Save it as a file first if you may want it again.",
    no: "Keep it",
    yes: "Delete",
  }),
  toEditor: "Back to the editor",
  toOpen: "Clear an earlier level to open it",
  broken: "Its text has an error",
  unreadable: "Its text has an error.",
  empty: "It has no pieces to play with yet.",
  alwaysSolved: "It is solved however its tiles lie.",
  unsolvable: "It has no solution.",
  cannotBeWon: (flaw: string) => `It cannot be won. ${flaw}`,
  shareLevel: "Share this level",
  playPack: "Play the pack",
  notReady: "Before you share",
  nothingToShare: "There is nothing to share yet",
  shareAnyway: "Share anyway",
  troubleIn: (level: number, trouble: string, leftOut: boolean) =>
    `Level ${level}: ${trouble}${leftOut ? " It would be left out." : ""}`,
  moreTroubles: (count: number) => `And ${count} more.`,
  oneStar: (stars: number) => (stars > 0 ? "Its one star is won" : "Clear it for its star"),
  noStars: "It is for two, and has no stars",
  row: (first: number, last: number) => (first === last ? `Level ${first}` : `Levels ${first} to ${last}`),
  draft: (levels: number) => `Your draft, ${counted(levels, "level")}`,
  summary: (levels: number, stars: string) => `${counted(levels, "level")}, ${stars}`,
  puzzleGoal: (stars: number) => (stars === 3 ? "Every star won" : "Solve it in par, with no help, for three stars"),
  cut: (most: number) => `A pack holds ${counted(most, "level")}, so the rest of the file was left out.`,
};

export function packTitle({ name }: Pack): string {
  return name.trim() || PACKS.unnamed;
}
