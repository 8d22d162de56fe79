import { requestFor } from "../../catalog/boards.ts";
import { firstDuelStart } from "../../catalog/first-duel.ts";
import type { DuelGame } from "../../laying/duel/state.ts";
import { roundsWon } from "../../laying/duel/state.ts";
import { VERSUS_RESULT } from "../../messages/result.ts";
import { FIRST_DUEL } from "../../messages/versus-menus.ts";
import type { MenuContext } from "./context.ts";
import { homeItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

export function firstDuelItem(context: MenuContext): Item {
  return {
    label: FIRST_DUEL.title,
    detail: FIRST_DUEL.detail,
    choose() {
      const { board, deal } = firstDuelStart();
      context.profile.change({ duelTaught: true });
      context.playBoard({ kind: "tutorial", mode: board.mode, seed: "" }, board, deal);
    },
  };
}

export function firstDuelResult(context: MenuContext, duel: DuelGame): Menu {
  const play = () => context.play(requestFor("duel", context.host.unique(), { rival: 1 }));
  return {
    kind: "result",
    title: FIRST_DUEL.done,
    text: [FIRST_DUEL.whatNext],
    total: [VERSUS_RESULT.rounds, VERSUS_RESULT.tally(roundsWon(duel, 0), roundsWon(duel, 1))],
    items: [{ label: FIRST_DUEL.play, choose: play }, homeItem(context)],
    back: () => context.goHome(),
  };
}
