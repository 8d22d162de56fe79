// The pause menu, and what is asked before a game is interrupted.
import { counted } from "./figures.ts";

export const PAUSE = {
  title: "Paused",
  resume: "Resume",
  restart: "Restart",
  reveal: "Show the solution",
  help: "Help",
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
