import { FEAT_IDS, linkFor } from "../../catalog/feats.ts";
import { readFragment } from "../../formats/links/opened.ts";
import { momentName } from "../../messages/dates.ts";
import { FEAT_WORDS, FEATS_PAGE } from "../../messages/feats.ts";
import { duration, exactTime, resultLine } from "../../messages/figures.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { RECORDS, rowFigures, tableName } from "../../messages/records.ts";
import { averageOf, type Table } from "../../profile/tables.ts";
import type { MenuContext } from "./context.ts";
import { gameMenu } from "./games.ts";
import { link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";
import type { Panel, Plot } from "./panel.ts";

const AVERAGES = [5, 12];

export function recordsMenu(context: MenuContext): Menu {
  const tables = context.profile.tables();
  const levelOf = ({ top: [{ request }] }: Table) => (request.mode === "campaign" ? (request.level ?? 1) : 0);
  const levels = tables.filter(levelOf).sort((one, other) => levelOf(one) - levelOf(other));
  const itemOf = (table: Table) => tableItem(context, table);
  const campaign = () => page(context, { title: MODE_NAMES.campaign, items: levels.map(itemOf) });
  const levelCount = new Set(levels.map(levelOf)).size;
  return page(context, {
    title: RECORDS.title,
    text: [tables.length === 0 && RECORDS.none],
    items: [
      link(context, FEATS_PAGE.title, featsMenu, featCount(context)),
      levelCount > 0 && link(context, MODE_NAMES.campaign, campaign, RECORDS.levels(levelCount)),
      ...tables.filter((table) => !levelOf(table)).map(itemOf),
    ],
  });
}

function tableItem(context: MenuContext, table: Table): Item {
  const [best] = table.top;
  const detail = RECORDS.best(resultLine(best.request.mode, best.result, false));
  return link(context, tableName(best), () => tableMenu(context, table), detail);
}

function tableMenu(context: MenuContext, table: Table): Menu {
  const { top, latest } = table;
  const lastPlayed = Math.max(...[...top, ...latest].map(({ playedAt }) => playedAt));
  const rows = top.map(({ request, result, playedAt }, at) => {
    const [figure, detail] = rowFigures(request.mode, result);
    const note = momentName(playedAt, context.host.today());
    return { place: at + 1, figure, detail, note, marked: playedAt === lastPlayed };
  });
  const averages = AVERAGES.map((count) => {
    const ticks = averageOf(table, count);
    return [RECORDS.average(count), ticks === undefined ? RECORDS.noAverage : exactTime(ticks)] as const;
  });
  const items = rows.map(({ place, figure, detail, note }, at) =>
    link(context, `${place}. ${figure}`, () => gameMenu(context, top[at]), `${detail}, ${note}`),
  );
  const figures = latest.length > 0 ? averages : [];
  const panel: Panel = { kind: "table", from: 0, to: rows.length, rows, figures, plot: plotOf(table) };
  return page(context, { title: tableName(top[0]), panel, items });
}

function plotOf({ top: [best], latest }: Table): Plot | undefined {
  if (latest.length < 2) return undefined;
  const times = latest.map(({ result }) => result.ticks);
  const longest = Math.max(1, ...times);
  const caption = RECORDS.plot(times.length);
  return {
    bars: latest.map((finish) => ({ height: finish.result.ticks / longest, best: finish === best })),
    top: duration(longest),
    caption,
    summary: `${caption}: ${times.map(duration).join(", ")}`,
  };
}

function featCount({ profile }: MenuContext): string {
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
  return page(context, {
    title: FEATS_PAGE.title,
    text: [`${featCount(context)}. ${FEATS_PAGE.rule}`],
    panel: { kind: "feats", from: 0, to: feats.length, feats },
    items,
  });
}
