import { bonusRequest, requestFor } from "../../catalog/boards.ts";
import type { Request } from "../../catalog/request.ts";
import { points } from "../../messages/figures.ts";
import { RUSH } from "../../messages/rush.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice } from "./items.ts";
import type { Menu } from "./menu.ts";

/** A new run, with the queues and the first level that the player last chose. */
export function chosenRush({ profile, host }: MenuContext): Request {
  const { queues, rushLevel } = profile.settings;
  return requestFor("rush", host.unique(), { level: Math.min(rushLevel, profile.reached), queues });
}

/** A bonus round by itself, or the one that ends a chapter of the Campaign. */
export function newBonus({ host }: MenuContext, chapter?: number): Request {
  return bonusRequest(host.unique(), chapter);
}

export function rushMenu(context: MenuContext): Menu {
  const { profile } = context;
  const run = chosenRush(context);
  const best = profile.best(run, false);
  const levels = Array.from({ length: profile.reached }, (_, index) => index + 1);
  const start = choice(RUSH.level, levels, run.level ?? 1, RUSH.levelName, (rushLevel) =>
    profile.change({ rushLevel }),
  );
  return {
    kind: "page",
    title: RUSH.options,
    text: [RUSH.about],
    rows: best && [[RUSH.best, points(best.score)]],
    items: [
      { label: RUSH.play, choose: () => context.play(chosenRush(context)) },
      // Two choices go round, so that one press swaps them.
      choice(
        RUSH.queues,
        ["1", "2"],
        `${run.queues ?? 1}`,
        (queues) => RUSH.queuesName(Number(queues)),
        (queues) => profile.change({ queues: queues === "2" ? 2 : 1 }),
      ),
      { ...start, detail: levels.length === 1 ? RUSH.levelLocked : undefined },
      backItem(context),
    ],
  };
}
