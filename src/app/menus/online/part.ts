// The network's code is loaded only when someone goes online.
import { inPart } from "../../services/parts.ts";
import type { MenuContext } from "../context.ts";

const online = inPart("online", () => import("./online.ts"));

export function openOnline(context: MenuContext): void {
  context.when("online", () => context.push(() => online().onlineMenu(context)));
}

/** With no room, it is a quick match. */
export function openRoom(context: MenuContext, room?: string): void {
  context.when("online", () => online().goOnline(context, room));
}
