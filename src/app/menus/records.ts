import { momentName } from "../../messages/dates.ts";
import { duration, exactTime, resultLine } from "../../messages/figures.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { RECORDS, rowFigures, tableName } from "../../messages/records.ts";
import { averageOf, type Table } from "../../profile/tables.ts";
import type { MenuContext } from "./context.ts";
import { featsItem } from "./feats.ts";
import { gameMenu } from "./games.ts";
import { backItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import type { Plot } from "./panel.ts";

const AVERAGES = [5, 12];

export function recordsMenu(context: MenuContext): Menu {
  const tables = context.profile.tables();
  const levelOf = ({ top: [{ request }] }: Table) => (request.mode === "campaign" ? (request.level ?? 1) : 0);
  const levels = tables.filter(levelOf).sort((one, other) => levelOf(one) - levelOf(other));
  const campaign = (): Menu => ({
    kind: "page",
    title: MODE_NAMES.campaign,
    items: [...levels.map((table) => tableItem(context, table)), backItem(context)],
  });
  const levelCount = new Set(levels.map(levelOf)).size;
  return {
    kind: "page",
    title: RECORDS.title,
    text: tables.length === 0 ? [RECORDS.none] : [],
    items: [
      featsItem(context),
      ...(levelCount > 0 ? [link(context, MODE_NAMES.campaign, campaign, RECORDS.levels(levelCount))] : []),
      ...tables.filter((table) => !levelOf(table)).map((table) => tableItem(context, table)),
      backItem(context),
    ],
  };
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
  return {
    kind: "page",
    title: tableName(top[0]),
    panel: {
      kind: "table",
      from: 0,
      to: rows.length,
      rows,
      figures: latest.length > 0 ? averages : [],
      plot: plotOf(table),
    },
    items: [...items, backItem(context)],
  };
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
