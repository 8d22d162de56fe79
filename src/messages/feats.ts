import type { Feat } from "../catalog/feats.ts";
import { listed } from "./figures.ts";

/** Each feat's name, and what it takes. */
export const FEAT_WORDS: Record<Feat, readonly [name: string, task: string]> = {
  link: ["Thinking ahead", "Join 3 pipes laid ahead with one piece"],
  longlink: ["Keystone", "Join 7 pipes laid ahead with one piece"],
  tidy: ["Not a piece wasted", "Fill every piece that you lay, 12 or more"],
  loop: ["Loop the loop", "Fill a cross both ways"],
  crosses: ["Celtic knot", "Fill five crosses both ways in one level"],
  fast: ["White water", "Fill 15 pipes of a level at the fast pace"],
  long: ["The long way round", "Fill 40 pipes in one level"],
  flood: ["Flood", "Fill every square of a board"],
  alternate: ["Both hands", "In Expert, fill 12 pipes laid from the queues in turn"],
  bonus: ["Well stacked", "Fill 15 pipes in a bonus round"],
  rush: ["Deep water", "Clear levels 1 to 10 of Rush in one run"],
  stars: ["Full marks", "Win three stars on a Campaign level"],
  chapter: ["Master plumber", "Win every star of a Campaign chapter"],
  tappar: ["Shortest way", "Solve a hard Tap of 7x7 or more in par"],
  netpar: ["Sure hand", "Solve a Net of 7x7 or more in par"],
  nethard: ["Pure reason", "Solve a hard Net with no hint"],
  netwrap: ["No edge to hold", "Solve a wrapping Net of 7x7 or more"],
  nettiling: ["Off the square", "Solve a Net on another tiling"],
  netbig: ["City mains", "Solve a Net of 400 tiles or more"],
  dailies: ["A day's work", "Finish three Dailies on their day"],
  streak: ["A week on call", "Keep a Daily streak for 7 days"],
};

export const FEATS_PAGE = {
  title: "Feats",
  count: (done: number, all: number) => `${done} of ${all} done`,
  rule: "Win without help. Choose one to try it.",
  notYet: "Not yet",
};

/** For a result: one feat with what it took, or the names of several. */
export function featLines(feats: readonly Feat[]): string[] {
  if (feats.length > 1) return [`Feats! ${listed(feats.map((feat) => FEAT_WORDS[feat][0]))}.`];
  return feats.map((feat) => {
    const [name, task] = FEAT_WORDS[feat];
    return `Feat! ${name}: ${task.charAt(0).toLowerCase()}${task.slice(1)}.`;
  });
}
