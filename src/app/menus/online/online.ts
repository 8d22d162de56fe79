// The way in to playing online.

import { isRoomName } from "../../../formats/links/options.ts";
import { memberName, ONLINE } from "../../../messages/online.ts";
import { RATINGS } from "../../../messages/tables.ts";
import type { Listing } from "../../../online/messages.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { closingItem } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { askForText, page } from "../pages.ts";
import { Asking } from "./answers.ts";
import { nameItem, networkFor } from "./identity.ts";
import { offerRecovery, openRatings } from "./ratings.ts";
import { visit } from "./visit.ts";

const LONGEST_ROOM_NAME = 40;

export function onlineMenu(context: MenuContext): Menu {
  const { server, quit } = context.host;
  const { title } = ONLINE;
  if (!server) return page(context, { title, text: [quit ? ONLINE.noServerHere : ONLINE.noServer] });
  const items: Item[] = [
    { ...ONLINE.quick, sign: "play", choose: () => visit(context, server, { kind: "queue" }) },
    { ...ONLINE.friends, sign: "players", choose: () => visit(context, server, { kind: "new" }) },
    { ...ONLINE.join, sign: "import", choose: () => askForRoom(context, server) },
    { ...ONLINE.watch, sign: "reveal", choose: () => listMatches(context, server) },
    { label: RATINGS.title, detail: RATINGS.detail, sign: "podium", choose: () => openRatings(context, server) },
    { ...nameItem(context), sign: "edit" },
  ];
  return page(context, { title, items });
}

/** Goes to the room that a link or the command line names, or with none to a quick match. */
export function goOnline(context: MenuContext, room?: string): void {
  const { server } = context.host;
  if (room !== undefined && context.visit?.room?.toLowerCase() === room.toLowerCase()) return;
  context.goHome();
  if (server) visit(context, server, room === undefined ? { kind: "queue" } : { kind: "room", name: room });
  else context.push(onlineMenu);
}

/** Follows a link that holds a recovery code. */
export function recoverBy(context: MenuContext, code: string): void {
  const { server } = context.host;
  context.goHome();
  if (server) offerRecovery(context, server, code);
  else context.push(onlineMenu);
}

function askForRoom(context: MenuContext, server: Server): void {
  const entry = { label: ONLINE.roomName, value: "", most: LONGEST_ROOM_NAME };
  askForText(context, { title: ONLINE.join.label, text: [ONLINE.roomNames] }, entry, (typed) => {
    // A name that is read out has spaces for its hyphens, and one that is pasted may come with its link.
    const name = typed
      .replace(/.*#room=/i, "")
      .trim()
      .replace(/\s+/g, "-");
    const join = closingItem(context, ONLINE.enter, () => visit(context, server, { kind: "room", name }));
    return { ...join, disabled: !isRoomName(name) };
  });
}

function listMatches(context: MenuContext, server: Server): void {
  const listings = networkFor(context, server).listings();
  const matches = new Asking<readonly Listing[]>(
    context,
    listings.then(
      (value) => ({ value }),
      () => ({ refusal: "unreachable" }),
    ),
  );
  const item = ({ room, players }: Listing): Item => ({
    label: ONLINE.versus(players.map(memberName)),
    choose: () => visit(context, server, { kind: "room", name: room }, true),
  });
  context.push(() => {
    const text = [...matches.lines, matches.value?.length === 0 && ONLINE.noMatches];
    return page(context, { title: ONLINE.watch.label, text, items: matches.value?.map(item) });
  });
}
