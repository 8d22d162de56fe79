import { counted, points } from "./figures.ts";
import { type Named, whose } from "./names.ts";

const ORDINALS = ["first", "second", "third"];

/** The words of the card at a game's end. */
export const RESULT = {
  lost: "Game over",
  cleared: (level?: number) => (level ? `Level ${level} cleared` : "Level cleared"),
  complete: "Campaign complete",
  solved: (inPar: boolean) => (inPar ? "Solved in par" : "Solved"),
  alreadySolved: "Already solved",
  best: "A new best!",
  assisted: "Assisted.",
  score: "Score",
  carried: "Carried",
  time: "Time",
  moves: "Moves",
  par: "Par",
  firstStar: "clear",
  toNextStar: (more: number, stars: number) => `${points(more)} more for the ${ORDINALS[stars]} star.`,
  reach: (filled: number, target: number) => `${filled} of ${counted(target, "pipe")}`,
  next: "Next level",
  retry: "Try again",
  again: "Play again",
  map: "Map",
  copy: "Copy result",
  fresh: (difficulty: string) => `New ${difficulty}`,
};

export const VERSUS_RESULT = {
  rematch: "Rematch",
  next: (name: string) => `Next: ${name}`,
  ladderDone: "You have beaten every rival.",
  drawn: "Drawn",
  rounds: "Rounds",
  score: "Score",
  scoreOf: (player: Named) => `${whose(player)} score`,
  place: "Your place",
  of: (place: number, seats: number) => `${place} of ${seats}`,
  margin: "Won by",
  tally: (wins: readonly number[]) => wins.join(" – "),
  both: (first: string, second: string) => `${first} / ${second}`,
};
