import { PAUSE, SETTINGS } from "../../messages/menus.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import type { Session } from "../session.ts";
import { takesTwo } from "../versus/seating.ts";
import { askToRestart } from "./confirm.ts";
import type { MenuContext } from "./context.ts";
import { editCopyItems } from "./edit-copy.ts";
import { modeHelp } from "./help.ts";
import { homeItem, link, withSign } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { toEditorItem } from "./packs.ts";
import { settingsMenu } from "./settings.ts";
import { shareItem } from "./share.ts";
import { toolsItem } from "./tools.ts";

export function pauseMenu(context: MenuContext, session: Session): Menu {
  const { seat, request, recording } = session;
  const reveal: Item = {
    label: PAUSE.reveal,
    sign: "reveal",
    action: "reveal",
    choose: () => {
      context.closeMenus();
      seat.act("reveal");
    },
  };
  const reseat: Item = {
    label: JOINING.again,
    sign: "players",
    choose: () => {
      context.controls.seating.clear();
      context.closeMenus();
    },
  };
  const editing = request.pack?.trial ? [toEditorItem(context)] : editCopyItems(context, recording.round.board);
  return {
    kind: "page",
    title: PAUSE.title,
    text: [recording.title],
    items: [
      { label: PAUSE.resume, sign: "play", action: "pause", choose: () => context.back() },
      { label: PAUSE.restart, sign: "restart", action: "restart", choose: () => askToRestart(context) },
      ...(seat.family === "turning" ? [reveal, withSign("tools", toolsItem(context))] : []),
      ...(takesTwo(session) ? [reseat] : []),
      withSign(
        "share",
        shareItem(context, () => recording.replay()),
      ),
      ...editing.map((item) => withSign("edit", item)),
      withSign("settings", link(context, SETTINGS.title, settingsMenu)),
      { ...link(context, PAUSE.help, () => modeHelp(context, request.mode)), sign: "help", action: "help" },
      withSign("home", homeItem(context)),
    ],
  };
}
