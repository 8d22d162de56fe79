// The network's code is loaded only when someone goes online.
import type { Server } from "../../services/host.ts";
import { inPart, loadPart } from "../../services/parts.ts";
import type { MenuContext } from "../context.ts";

const online = inPart("online", () => import("./online.ts"));
const sending = inPart("online", () => import("./daily-sending.ts"));
const tables = inPart("online", () => import("./daily-tables.ts"));

/** The device's entry that lists the servers in whose Daily tables the player has chosen to take part. */
export const TABLES_JOINED = "tables";

export function openOnline(context: MenuContext): void {
  context.when("online", () => context.push(online().onlineMenu));
}

/** With no room, it is a quick match. */
export function openRoom(context: MenuContext, room?: string): void {
  context.when("online", () => online().goOnline(context, room));
}

export function openRecovery(context: MenuContext, code: string): void {
  context.when("online", () => online().recoverBy(context, code));
}

export function openTables(context: MenuContext, server: Server): void {
  context.when("online", () => tables().openDailyTables(context, server));
}

/** Sends any Daily results that are due, in the background. It loads nothing for a player who has not joined the tables. */
export function sendDailiesSoon(context: MenuContext): void {
  const { host, profile } = context;
  const { server } = host;
  if (!server || !profile.device.get(TABLES_JOINED)) return;
  // If the code cannot be fetched, nor could a result be sent. The next start, return or Daily tries again.
  host.later(
    () =>
      void loadPart("online").then(
        () => sending().sendDailies(context, server),
        () => {},
      ),
    0,
  );
}
