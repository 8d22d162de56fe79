import { requestFor } from "../../catalog/boards.ts";
import { RIVALS } from "../../catalog/rivals.ts";
import type { Options } from "../../formats/links/options.ts";
import type { Mode } from "../../game/families.ts";
import { MOST_HANDICAP } from "../../laying/duel/terms.ts";
import { SHARINGS } from "../../laying/pair.ts";
import { PLAYERS } from "../../messages/names.ts";
import { RIVAL_STYLES, WAYS } from "../../messages/versus.ts";
import { VERSUS_MENU } from "../../messages/versus-menus.ts";
import { clamp } from "../../pipes/clamp.ts";
import type { MenuContext } from "./context.ts";
import { firstDuelItem } from "./first-duel.ts";
import { backItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { hasBeaten, nextRival } from "./progress.ts";

/** Every way to play for two. */
export function versusMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { seating } = context.controls;
  const play = (mode: Mode, options: Options) => context.play(requestFor(mode, host.unique(), options));
  const duel = (rival: Options["rival"]) => play("duel", { rival, handicap: seating.handicap });
  const next = nextRival(profile);
  const beaten = RIVALS.filter((_, below) => hasBeaten(profile, below + 1)).length;
  return {
    kind: "page",
    title: VERSUS_MENU.title,
    items: [
      // Once it has been tried, it is only in Help.
      ...(profile.settings.duelTaught ? [] : [{ ...firstDuelItem(context), portrait: { corner: 0 } }]),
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
          choose: () => play("rush", { players }),
        }),
      ),
      handicapItem(context),
      backItem(context),
    ],
  };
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
  return { kind: "page", title: VERSUS_MENU.rivals, items: [...rivals, backItem(context)], start: next - 1 };
}

function handicapItem({ controls: { seating } }: MenuContext): Item {
  const { handicap } = seating;
  return {
    label: VERSUS_MENU.handicap,
    value: VERSUS_MENU.helped(handicap === 0 ? undefined : PLAYERS[Number(handicap > 0)], Math.abs(handicap)),
    end: Math.abs(handicap) === MOST_HANDICAP ? (handicap > 0 ? 1 : -1) : undefined,
    adjust(by) {
      seating.handicap = clamp(handicap + by, -MOST_HANDICAP, MOST_HANDICAP);
    },
    choose() {
      seating.handicap = handicap < MOST_HANDICAP ? handicap + 1 : -MOST_HANDICAP;
    },
  };
}
