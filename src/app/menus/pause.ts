import { TOUR } from "../../messages/flow-steps.ts";
import { PAUSE } from "../../messages/pause.ts";
import { SETTINGS } from "../../messages/settings.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import { takesTwo } from "../play/lineup.ts";
import type { Session } from "../play/session.ts";
import { askToExplain, askToRestart } from "./confirm.ts";
import type { MenuContext } from "./context.ts";
import { editCopyItems } from "./edit-copy.ts";
import { fullStorageItems } from "./games.ts";
import { modeHelp } from "./help.ts";
import { homeItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { toEditorItem } from "./packs.ts";
import { settingsMenu } from "./settings.ts";
import { shareItem } from "./share.ts";
import { toolsItem } from "./tools.ts";

export function pauseMenu(context: MenuContext, session: Session): Menu {
  const { seat, request, match } = session;
  if (request.kind === "online" && context.visit) return context.visit.gameMenu();
  const reveal: Item = {
    label: PAUSE.reveal,
    sign: "reveal",
    action: "reveal",
    choose: () => {
      context.closeMenus();
      seat.act("reveal");
    },
  };
  const explain: Item = {
    label: TOUR.title,
    detail: match.assisted ? undefined : TOUR.helps,
    sign: "reveal",
    action: "explain",
    choose: () => askToExplain(context, session),
  };
  const tools: Item = { ...toolsItem(context), sign: "tools" };
  const reseat: Item = {
    label: JOINING.again,
    sign: "players",
    choose: () => {
      context.controls.seating.clear();
      context.closeMenus();
    },
  };
  const editing = request.pack?.trial ? [toEditorItem(context)] : editCopyItems(context, match.start.board);
  return {
    kind: "page",
    title: PAUSE.title,
    text: [match.heading.title],
    items: [
      { label: PAUSE.resume, sign: "play", action: "pause", choose: () => context.back() },
      { label: PAUSE.restart, sign: "restart", action: "restart", choose: () => askToRestart(context) },
      ...(seat.extras.includes("reveal") ? [reveal] : []),
      ...(seat.extras.includes("backTool") ? [tools] : []),
      ...(seat.extras.includes("explain") ? [explain] : []),
      ...(takesTwo(session) ? [reseat] : []),
      { ...shareItem(context, () => match.replay()), sign: "share" },
      ...editing.map((item): Item => ({ ...item, sign: "edit" })),
      ...fullStorageItems(context),
      { ...link(context, SETTINGS.title, settingsMenu), sign: "settings" },
      { ...link(context, PAUSE.help, () => modeHelp(context, request.mode)), sign: "help", action: "help" },
      { ...homeItem(context), sign: "home" },
    ],
  };
}
