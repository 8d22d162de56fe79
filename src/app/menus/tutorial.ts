import { tutorialStart } from "../../catalog/tutorial.ts";
import type { MenuContext } from "./context.ts";

export function startTutorial(context: MenuContext): void {
  const { board, deal } = tutorialStart();
  context.playBoard({ kind: "tutorial", mode: board.mode, seed: "" }, board, deal);
}

/** Takes someone who has never played straight into the first steps, once. */
export function welcome(context: MenuContext): void {
  const { profile } = context;
  const { welcomed, taught } = profile.settings;
  if (welcomed || taught || !profile.isNew) return;
  profile.change({ welcomed: true });
  startTutorial(context);
}
