import { FEAT_IDS, linkFor } from "../../catalog/feats.ts";
import { readFragment } from "../../formats/links/opened.ts";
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

/** Those done come first. Choosing one starts a game in which it can be done. */
function featsMenu(context: MenuContext): Menu {
  const times = context.profile.feats();
  const ids = FEAT_IDS.toSorted((one, other) => Number(times.has(other)) - Number(times.has(one)));
  const feats = ids.map((id) => {
    const [[name, task], at] = [FEAT_WORDS[id], times.get(id)];
    return { name, task, done: at === undefined ? undefined : momentName(at, context.host.today()) };
  });
  const items = feats.map(({ name, task }, at) => ({
    label: name,
    detail: task,
    choose: () => context.openWith(() => readFragment(linkFor(ids[at]))),
  }));
  return {
    kind: "page",
    title: FEATS_PAGE.title,
    text: [`${countLine(context)}. ${FEATS_PAGE.rule}`],
    panel: { kind: "feats", from: 0, to: feats.length, feats },
    items: [...items, backItem(context)],
  };
}
