import { firstDuelStart } from "../../catalog/first-duel.ts";
import { RIVALS } from "../../catalog/rivals.ts";
import type { Options } from "../../formats/links/options.ts";
import { MOST_HANDICAP } from "../../laying/duel/terms.ts";
import { SHARINGS } from "../../laying/pair.ts";
import { PLAYERS } from "../../messages/names.ts";
import { RIVAL_STYLES, WAYS } from "../../messages/versus.ts";
import { FIRST_DUEL, handicapLabel, VERSUS_MENU } from "../../messages/versus-menus.ts";
import { clamp } from "../../pipes/clamp.ts";
import { hasBeaten, nextRival } from "../../profile/progress.ts";
import type { MenuContext } from "./context.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";

/** Every way to play for two. */
export function versusMenu(context: MenuContext): Menu {
  const { profile, controls } = context;
  const duel = (rival: Options["rival"]) => context.playNew("duel", { rival, handicap: controls.seating.handicap });
  const next = nextRival(profile);
  const beaten = RIVALS.filter((_, below) => hasBeaten(profile, below + 1)).length;
  return page(context, {
    title: VERSUS_MENU.title,
    items: [
      // Once it has been tried, it is only in Help.
      !profile.settings.duelTaught && { ...firstDuelItem(context), portrait: { corner: 0 } },
      {
        label: VERSUS_MENU.ladder,
        detail: VERSUS_MENU.ladderDetail(RIVALS[next - 1].name, beaten, RIVALS.length),
        portrait: { corner: 1, rung: next },
        choose: () => context.push(() => ladderMenu(context, duel)),
      },
      {
        label: VERSUS_MENU.duelFriend,
        detail: WAYS.duel.detail,
        portrait: { corner: 1 },
        choose: () => duel("friend"),
      },
      ...SHARINGS.map(
        (players): Item => ({
          label: WAYS[players].name,
          detail: WAYS[players].detail,
          portrait: { corner: Number(players === "against"), mood: players === "against" ? "worried" : "won" },
          choose: () => context.playNew("rush", { players }),
        }),
      ),
      handicapItem(context),
    ],
  });
}

function ladderMenu(context: MenuContext, duel: (rival: number) => void): Menu {
  const { profile } = context;
  const next = nextRival(profile);
  const rivals = RIVALS.map(({ name, style }, below): Item => {
    const rung = below + 1;
    const beaten = hasBeaten(profile, rung);
    const disabled = rung > next && !beaten;
    return {
      label: VERSUS_MENU.rival(name, style.rate, beaten),
      detail: disabled ? VERSUS_MENU.locked(RIVALS[below - 1].name) : RIVAL_STYLES[name],
      portrait: { corner: 1, rung, mood: beaten ? "lost" : "calm" },
      disabled,
      choose: () => duel(rung),
    };
  });
  return page(context, { title: VERSUS_MENU.rivals, items: rivals, start: next - 1 });
}

function handicapItem({ controls: { seating } }: MenuContext): Item {
  const { handicap } = seating;
  return {
    label: VERSUS_MENU.handicap,
    value: handicapLabel(PLAYERS[Number(handicap > 0)], handicap),
    end: Math.abs(handicap) === MOST_HANDICAP ? (handicap > 0 ? 1 : -1) : undefined,
    adjust(by) {
      seating.handicap = clamp(handicap + by, -MOST_HANDICAP, MOST_HANDICAP);
    },
    choose() {
      seating.handicap = handicap < MOST_HANDICAP ? handicap + 1 : -MOST_HANDICAP;
    },
  };
}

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
