import { counted, points } from "./figures.ts";

export const MAP = {
  title: "Campaign",
  play: "Play",
  locked: "Locked",
  stars: (won: number, most: number) => `${won} of ${counted(most, "star")}`,
  opensWith: (count: number, chapter: string) => `Opens with ${count} levels of ${chapter}`,
  best: (score: number, assisted: boolean) => `Best ${points(score)}${assisted ? " (assisted)" : ""}`,
  toOpen: "Clear earlier levels to open it",
  goal: (stars: number, score: number | undefined) =>
    stars === 0 ? "Clear it for a star" : score === undefined ? "Every star won" : `Next star at ${points(score)}`,
};
