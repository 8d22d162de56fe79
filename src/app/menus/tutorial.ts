import { requestFor } from "../../catalog/boards.ts";
import { tutorialStart } from "../../catalog/tutorial.ts";
import { scoreOf } from "../../laying/score.ts";
import type { LayingGame } from "../../laying/state.ts";
import { TUTORIAL } from "../../messages/tutorial.ts";
import { nextCampaignLevel } from "./campaign.ts";
import type { MenuContext } from "./context.ts";
import { homeItem } from "./items.ts";
import { layingSummary } from "./laying-result.ts";
import type { Menu } from "./menu.ts";
import { chosenRush } from "./rush.ts";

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

export function tutorialResult(context: MenuContext, game: LayingGame): Menu {
  const campaign = { level: nextCampaignLevel(context.profile) };
  return {
    ...layingSummary(game, scoreOf(game.tally)),
    kind: "result",
    title: TUTORIAL.done,
    text: [TUTORIAL.whatNext],
    items: [
      { label: TUTORIAL.rush, choose: () => context.play(chosenRush(context)) },
      { label: TUTORIAL.campaign, choose: () => context.play(requestFor("campaign", context.host.unique(), campaign)) },
      homeItem(context),
    ],
    back: () => context.goHome(),
  };
}
