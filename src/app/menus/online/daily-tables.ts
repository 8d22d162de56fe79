// The Daily's tables on a server, and the sending of first tries to them. Nothing is sent until the player has chosen to.

import { DAILY_MODES } from "../../../catalog/daily.ts";
import { writeReplay } from "../../../formats/saves/replay.ts";
import type { Mode } from "../../../game/families.ts";
import type { Replay } from "../../../game/replay.ts";
import { resultLine } from "../../../messages/figures.ts";
import { MODE_NAMES } from "../../../messages/names.ts";
import { rowFigures } from "../../../messages/records.ts";
import { TABLES } from "../../../messages/tables.ts";
import type { CallRefusal } from "../../../online/api.ts";
import { ticksOf } from "../../../pipes/ticks.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { choice, toggle } from "../items.ts";
import { ListPlace } from "../long-list.ts";
import { Asking, apiFor, type Placed, pagedTable, refusalLine, watchGame } from "./answers.ts";
import { nameOf } from "./identity.ts";
import { TABLES_JOINED } from "./part.ts";
import { nameItem } from "./room-menu.ts";

/** Milliseconds before a result that could not be sent is tried again. */
const RETRY = 60_000;
const DAY = 24 * 60 * 60 * 1000;
/** From a date's start in Greenwich to its end in the last place on Earth. */
const OPEN_FOR = 1.5 * DAY;
/** The device's entry that lists the tries to which a server has given its answer. */
const ANSWERED = "sent";

/** The refusals that may pass. */
const FOR_NOW: readonly CallRefusal[] = ["unreachable", "unavailable", "busy", "too-often", "not-spillway"];

/** The profiles whose results are on their way, or waiting to be tried again. */
const sending = new WeakMap<Profile, Promise<void>>();

function listed({ profile }: MenuContext, name: string): string[] {
  return profile.device.get(name)?.split("\n").filter(Boolean) ?? [];
}

function takesPart(context: MenuContext, server: Server): boolean {
  return listed(context, TABLES_JOINED).includes(server.address);
}

export function leaveTables(context: MenuContext, server: Server): void {
  const others = listed(context, TABLES_JOINED).filter((address) => address !== server.address);
  context.profile.device.set(TABLES_JOINED, others.join("\n"));
}

export function openDailyTables(context: MenuContext, server: Server): void {
  const api = apiFor(context, server);
  const { date } = context.host.today();
  const place = new ListPlace();
  const ask = (mode: Mode) => {
    const sent = sendDailies(context, server);
    const own = takesPart(context, server)
      ? new Asking(
          context,
          sent.then(() => api.dailyPlace(date, mode)),
        )
      : undefined;
    return {
      mode,
      own,
      table: new Asking(
        context,
        sent.then(() => api.dailyTable(date, mode)),
      ),
    };
  };
  let shown = ask(
    context.profile.recent().find(({ request }) => request.daily?.date === date)?.request.mode ?? DAILY_MODES[0],
  );
  const choosePart = (joins: boolean) => {
    leaveTables(context, server);
    if (joins)
      context.profile.device.set(TABLES_JOINED, [...listed(context, TABLES_JOINED), server.address].join("\n"));
    shown = ask(shown.mode);
  };
  const chooseMode = (mode: Mode) => {
    shown = ask(mode);
  };
  context.push(() => {
    const { mode, table, own } = shown;
    const tries = (table.value ?? []).map((row): Placed => {
      const marked = row.game === own?.value?.game;
      const name = marked ? TABLES.you(row.name) : row.name;
      const result = { outcome: "won", score: row.score, ticks: ticksOf(row.seconds) } as const;
      const [figure, note] = rowFigures(mode, result);
      return {
        id: row.game,
        label: `${row.place}. ${name}`,
        detail: resultLine(mode, result, false),
        row: { place: row.place, figure, detail: name, note, marked },
        choose: () => watchGame(context, api, row.game),
      };
    });
    const controls = [
      toggle(TABLES.takePart, own !== undefined, choosePart),
      ...(own ? [] : [nameItem(context)]),
      choice<Mode>(TABLES.mode, DAILY_MODES, mode, (name) => MODE_NAMES[name], chooseMode),
    ];
    const placed = own?.value ? TABLES.place(own.value) : TABLES.unplaced[whyUnplaced(context, server, mode, date)];
    const standing = !own ? [TABLES.invitation(nameOf(context))] : own.answered ? [placed] : [];
    return {
      kind: "page",
      title: TABLES.title,
      text: [...standing, ...table.lines, ...(table.value?.length === 0 ? [TABLES.empty] : [])],
      ...pagedTable(context, place, controls, tries),
    };
  });
}

function whyUnplaced(context: MenuContext, server: Server, mode: Mode, date: string): keyof typeof TABLES.unplaced {
  const daily = context.profile.daily(mode, date);
  if (!daily) return "unplayed";
  if (daily.assisted || daily.standIn) return daily.assisted ? "assisted" : "standIn";
  const answered = listed(context, ANSWERED).includes(markOf(server, mode, date));
  return !answered && firstTry(context.profile, mode, date) ? "waiting" : "absent";
}

function markOf({ address }: Server, mode: Mode, date: string): string {
  return `${date} ${mode} ${address}`;
}

/** Sends each first try that the server has not had, one sending after another. */
export function sendDailies(context: MenuContext, server: Server): Promise<void> {
  const sent = (sending.get(context.profile) ?? Promise.resolve()).then(() => sendEach(context, server));
  sending.set(context.profile, sent);
  return sent;
}

async function sendEach(context: MenuContext, server: Server): Promise<void> {
  const { profile, host } = context;
  await new Promise<void>((loaded) => profile.whenLoaded(loaded));
  const dates = [2, 1, 0]
    .map((ago) => Date.parse(host.today().date) - ago * DAY)
    .filter((start) => host.now() < start + OPEN_FOR)
    .map((start) => new Date(start).toISOString().slice(0, 10));
  for (const date of dates) {
    for (const mode of DAILY_MODES) {
      const mark = markOf(server, mode, date);
      const due = takesPart(context, server) && !listed(context, ANSWERED).includes(mark);
      const replay = due && firstTry(profile, mode, date);
      if (!replay) continue;
      const answer = await apiFor(context, server).sendDaily(date, mode, {
        name: nameOf(context),
        replay: writeReplay(replay),
      });
      if (answer.refusal && FOR_NOW.includes(answer.refusal)) return retryLater(context, server);
      profile.device.set(
        ANSWERED,
        [...listed(context, ANSWERED).filter((other) => other >= dates[0]), mark].join("\n"),
      );
      const outcome = answer.refusal ? refusalLine(answer.refusal) : TABLES.place(answer.value);
      context.notify(TABLES.sent(replay.title, outcome));
    }
  }
}

const retrying = new WeakSet<Profile>();

function retryLater(context: MenuContext, server: Server): void {
  if (retrying.has(context.profile)) return;
  retrying.add(context.profile);
  context.host.later(() => {
    retrying.delete(context.profile);
    void sendDailies(context, server);
  }, RETRY);
}

/** The game that is the day's result, unless no table would take it. */
function firstTry(profile: Profile, mode: Mode, date: string): Replay | undefined {
  const daily = profile.daily(mode, date);
  if (!daily || daily.assisted || daily.late || daily.standIn) return undefined;
  const game = profile
    .recent()
    .findLast(
      ({ request, result }) => request.mode === mode && request.daily?.date === date && result.ticks === daily.ticks,
    );
  return game && profile.load(game.id)?.replay;
}
