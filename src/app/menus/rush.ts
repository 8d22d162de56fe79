import { bonusRequest, requestFor } from "../../catalog/boards.ts";
import type { Request } from "../../catalog/request.ts";
import { RUSH } from "../../messages/menus.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { modePicture, type Pictured } from "./mode-pictures.ts";

/** A new run, from the level that the player last chose. */
export function chosenRush({ profile, host }: MenuContext, queues: 1 | 2 = 1): Request {
  const { rushLevel } = profile.settings;
  return requestFor("rush", host.unique(), { level: Math.min(rushLevel, profile.reached), queues });
}

/** A bonus round by itself, or the one that ends a chapter of the Campaign. */
export function newBonus({ host }: MenuContext, chapter?: number): Request {
  return bonusRequest(host.unique(), chapter);
}

export function rushMenu(context: MenuContext): Menu {
  const { profile } = context;
  const way = (picture: Pictured, [label, about]: readonly [string, string], request: () => Request): Item => {
    const best = profile.best(request(), false);
    const detail = best ? RUSH.best(best.score) : about;
    return { label, detail, picture: modePicture(picture), choose: () => context.play(request()) };
  };
  const levels = Array.from({ length: profile.reached }, (_, index) => index + 1);
  const from = Math.min(profile.settings.rushLevel, profile.reached);
  const start = choice(RUSH.level, levels, from, RUSH.levelName, (rushLevel) => profile.change({ rushLevel }));
  return {
    kind: "page",
    title: RUSH.title,
    items: [
      way("rush", RUSH.play, () => chosenRush(context)),
      way("expert", RUSH.expertTile, () => chosenRush(context, 2)),
      way("bonus", RUSH.bonusTile, () => newBonus(context)),
      ...(levels.length > 1 ? [start] : []),
      backItem(context),
    ],
  };
}
