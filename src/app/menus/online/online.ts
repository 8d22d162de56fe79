// The way in to playing online.

import { isRoomName } from "../../../formats/links/options.ts";
import { labelled, ONLINE } from "../../../messages/online.ts";
import { DENIALS } from "../../../messages/refusals.ts";
import { RATINGS } from "../../../messages/tables.ts";
import type { Listing } from "../../../online/messages.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import { backItem } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { menuOf } from "../screen.ts";
import { networkFor } from "./identity.ts";
import { offerRecovery, openRatings } from "./ratings.ts";
import { nameItem } from "./room-menu.ts";
import { visit } from "./visit.ts";

const LONGEST_ROOM_NAME = 40;

export function onlineMenu(context: MenuContext): Menu {
  const { server, quit } = context.host;
  const page = { kind: "page", title: ONLINE.title } as const;
  if (!server) return { ...page, text: [quit ? ONLINE.noServerHere : ONLINE.noServer], items: [backItem(context)] };
  const item = ([label, detail]: readonly [string, string], choose: () => void): Item => ({ label, detail, choose });
  return {
    ...page,
    items: [
      { ...item(ONLINE.quick, () => visit(context, server, { kind: "queue" })), sign: "play" },
      { ...item(ONLINE.friends, () => visit(context, server, { kind: "new" })), sign: "players" },
      { ...item(ONLINE.join, () => askForRoom(context, server)), sign: "import" },
      { ...item(ONLINE.watch, () => listMatches(context, server)), sign: "reveal" },
      { ...item([RATINGS.title, RATINGS.detail], () => openRatings(context, server)), sign: "clock" },
      { ...nameItem(context), sign: "edit" },
      backItem(context),
    ],
  };
}

/** Goes to the room that a link or the command line names, or with none to a quick match. */
export function goOnline(context: MenuContext, room?: string): void {
  const { server } = context.host;
  if (room !== undefined && context.visit?.room?.toLowerCase() === room.toLowerCase()) return;
  context.goHome();
  if (server) visit(context, server, room === undefined ? { kind: "queue" } : { kind: "room", name: room });
  else context.push(() => onlineMenu(context));
}

/** Follows a link that holds a recovery code. */
export function recoverBy(context: MenuContext, code: string): void {
  const { server } = context.host;
  context.goHome();
  if (server) offerRecovery(context, server, code);
  else context.push(() => onlineMenu(context));
}

function askForRoom(context: MenuContext, server: Server): void {
  let typed = "";
  // A name that is read out has spaces for its hyphens, and one that is pasted may come with its link.
  const name = () =>
    typed
      .replace(/.*#room=/i, "")
      .trim()
      .replace(/\s+/g, "-");
  const set = (value: string) => {
    typed = value;
  };
  const join = () => {
    context.back();
    visit(context, server, { kind: "room", name: name() });
  };
  context.push(() => ({
    kind: "page",
    title: ONLINE.join[0],
    text: [ONLINE.roomNames],
    entry: { label: ONLINE.roomName, value: typed, most: LONGEST_ROOM_NAME, set },
    items: [{ label: ONLINE.enter, disabled: !isRoomName(name()), choose: join }, backItem(context)],
  }));
}

function listMatches(context: MenuContext, server: Server): void {
  let state: { readonly text?: string; readonly matches?: readonly Listing[] } = { text: ONLINE.asking };
  const item = ({ room, players }: Listing): Item => ({
    label: ONLINE.versus(players.map(labelled)),
    choose: () => visit(context, server, { kind: "room", name: room }, true),
  });
  context.push(() => ({
    kind: "page",
    title: ONLINE.watch[0],
    text: state.text ? [state.text] : [],
    items: [...(state.matches ?? []).map(item), backItem(context)],
  }));
  const show = (found: typeof state) => {
    state = found;
    menuOf(context.screen)?.refresh();
    context.host.wake();
  };
  networkFor(context, server)
    .listings()
    .then(
      (matches) => show(matches.length > 0 ? { matches } : { text: ONLINE.noMatches }),
      () => show({ text: DENIALS.unreachable }),
    );
}
