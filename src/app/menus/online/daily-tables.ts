import { DAILY_MODES } from "../../../catalog/daily.ts";
import type { Mode } from "../../../game/families.ts";
import { resultLine } from "../../../messages/figures.ts";
import { MODE_NAMES } from "../../../messages/names.ts";
import { rowFigures } from "../../../messages/records.ts";
import { TABLES } from "../../../messages/tables.ts";
import type { Answer } from "../../../online/api.ts";
import { ticksOf } from "../../../pipes/ticks.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { choice, present, toggle } from "../items.ts";
import { ListPlace } from "../long-list.ts";
import { page } from "../pages.ts";
import { Asking, apiFor, pagedTable, type TableItem, watchGame } from "./answers.ts";
import { sendDailies, setTakingPart, takesPart, whyUnplaced } from "./daily-sending.ts";
import { nameItem, nameOf } from "./identity.ts";

/** Today's tables on a server, one Daily at a time. */
export function openDailyTables(context: MenuContext, server: Server): void {
  const api = apiFor(context, server);
  const { date } = context.host.today();
  const place = new ListPlace();
  const ask = (mode: Mode) => {
    const sent = sendDailies(context, server);
    const onceSent = <Value>(call: () => Promise<Answer<Value>>) => new Asking(context, sent.then(call));
    const own = takesPart(context, server) ? onceSent(() => api.dailyPlace(date, mode)) : undefined;
    return { mode, own, table: onceSent(() => api.dailyTable(date, mode)) };
  };
  const lastPlayed = context.profile.recent().find(({ request }) => request.daily?.date === date);
  let shown = ask(lastPlayed?.request.mode ?? DAILY_MODES[0]);
  const show = (mode: Mode) => {
    shown = ask(mode);
  };
  const takePart = (joins: boolean) => {
    setTakingPart(context, server, joins);
    show(shown.mode);
  };
  context.push(() => {
    const { mode, table, own } = shown;
    const tries = (table.value ?? []).map((row): TableItem => {
      const marked = row.game === own?.value?.game;
      const name = marked ? TABLES.you(row.name) : row.name;
      const result = { outcome: "won", score: row.score, ticks: ticksOf(row.seconds) } as const;
      const [figure, note] = rowFigures(mode, result);
      return {
        label: `${row.place}. ${name}`,
        detail: resultLine(mode, result, false),
        row: { place: row.place, figure, detail: name, note, marked },
        choose: () => watchGame(context, api, row.game),
      };
    });
    const controls = present([
      toggle(TABLES.takePart, own !== undefined, takePart),
      !own && nameItem(context),
      choice<Mode>(TABLES.mode, DAILY_MODES, mode, (name) => MODE_NAMES[name], show),
    ]);
    const placed = own?.value ? TABLES.place(own.value) : TABLES.unplaced[whyUnplaced(context, server, mode, date)];
    const standing = own ? own.answered && placed : TABLES.invitation(nameOf(context));
    const text = [standing, ...table.lines, table.value?.length === 0 && TABLES.empty];
    return page(context, { title: TABLES.title, text, ...pagedTable(place, controls, tries) });
  });
}
