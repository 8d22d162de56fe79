import { FEAT_IDS } from "../../catalog/feats.ts";
import { momentName } from "../../messages/dates.ts";
import { FEAT_WORDS, FEATS_PAGE } from "../../messages/feats.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

export function featsItem(context: MenuContext): Item {
  return link(context, FEATS_PAGE.title, featsMenu, countLine(context));
}

function countLine({ profile }: MenuContext): string {
  const done = profile.feats();
  return FEATS_PAGE.count(FEAT_IDS.filter((id) => done.has(id)).length, FEAT_IDS.length);
}

function featsMenu(context: MenuContext): Menu {
  const times = context.profile.feats();
  const feats = FEAT_IDS.map((id) => {
    const [[name, task], at] = [FEAT_WORDS[id], times.get(id)];
    return { name, task, done: at === undefined ? undefined : momentName(at, context.host.today()) };
  });
  return {
    kind: "page",
    title: FEATS_PAGE.title,
    text: [`${countLine(context)}. ${FEATS_PAGE.rule}`],
    panel: { kind: "feats", from: 0, to: 0, feats },
    items: [backItem(context)],
  };
}
