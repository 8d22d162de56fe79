// Sends first tries at the Daily to a server's tables. Nothing is sent until the player has chosen to take part.
import { DAILY_MODES } from "../../../catalog/daily.ts";
import { writeReplay } from "../../../formats/saves/replay.ts";
import type { Mode } from "../../../game/families.ts";
import { TABLES } from "../../../messages/tables.ts";
import type { CallRefusal } from "../../../online/api.ts";
import type { Profile } from "../../../profile/profile.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { apiFor, refusalLine } from "./answers.ts";
import { nameOf } from "./identity.ts";
import { TABLES_JOINED } from "./part.ts";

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

function linesOf({ profile }: MenuContext, name: string): string[] {
  return profile.device.get(name)?.split("\n").filter(Boolean) ?? [];
}

export function takesPart(context: MenuContext, server: Server): boolean {
  return linesOf(context, TABLES_JOINED).includes(server.address);
}

export function setTakingPart(context: MenuContext, server: Server, joins: boolean): void {
  const others = linesOf(context, TABLES_JOINED).filter((address) => address !== server.address);
  context.profile.device.set(TABLES_JOINED, (joins ? [...others, server.address] : others).join("\n"));
}

export function whyUnplaced(
  context: MenuContext,
  server: Server,
  mode: Mode,
  date: string,
): keyof typeof TABLES.unplaced {
  const daily = context.profile.daily(mode, date);
  if (!daily) return "unplayed";
  if (daily.assisted || daily.standIn) return daily.assisted ? "assisted" : "standIn";
  const answered = linesOf(context, ANSWERED).includes(markOf(server, mode, date));
  return !answered && context.profile.firstTry(mode, date) ? "waiting" : "absent";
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
      const due = takesPart(context, server) && !linesOf(context, ANSWERED).includes(mark);
      const replay = due && profile.firstTry(mode, date);
      if (!replay) continue;
      const entry = { name: nameOf(context), replay: writeReplay(replay) };
      const answer = await apiFor(context, server).sendDaily(date, mode, entry);
      if (answer.refusal && FOR_NOW.includes(answer.refusal)) return retryLater(context, server);
      // A mark begins with its date, and those of days that have closed are dropped.
      const marks = linesOf(context, ANSWERED).filter((other) => other >= dates[0]);
      profile.device.set(ANSWERED, [...marks, mark].join("\n"));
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
