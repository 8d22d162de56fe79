// The ways into Rush: its menu, and the first steps that teach it.

import { bonusRequest, requestFor } from "../../catalog/boards.ts";
import type { Request } from "../../catalog/request.ts";
import { tutorialStart } from "../../catalog/tutorial.ts";
import { RUSH } from "../../messages/menus.ts";
import { rushStart } from "../../profile/progress.ts";
import type { MenuContext } from "./context.ts";
import { choice } from "./items.ts";
import type { Menu } from "./menu.ts";
import { type Pictured, pictured } from "./mode-pictures.ts";
import { page } from "./pages.ts";

/** A new run, from the level that the player last chose. */
export function chosenRush({ profile, host }: MenuContext, queues: 1 | 2 = 1): Request {
  return requestFor("rush", host.unique(), { level: rushStart(profile), queues });
}

export function rushMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const way = (picture: Pictured, [label, about]: readonly [string, string], request: () => Request) => {
    const best = profile.best(request(), false);
    return pictured(picture, [label, best ? RUSH.best(best.score) : about], () => context.play(request()));
  };
  const levels = Array.from({ length: profile.reached }, (_, index) => index + 1);
  const start = (rushLevel: number) => profile.change({ rushLevel });
  return page(context, {
    title: RUSH.title,
    items: [
      way("rush", RUSH.play, () => chosenRush(context)),
      way("expert", RUSH.expertTile, () => chosenRush(context, 2)),
      way("bonus", RUSH.bonusTile, () => bonusRequest(host.unique())),
      levels.length > 1 && choice(RUSH.level, levels, rushStart(profile), RUSH.levelName, start),
    ],
  });
}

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
