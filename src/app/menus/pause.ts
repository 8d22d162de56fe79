import type { Match } from "../seats/seat.ts";
import { TurningMatch } from "../seats/turning-seat.ts";
import { askToRestart } from "./confirm.ts";
import type { MenuContext } from "./context.ts";
import { modeHelp } from "./help.ts";
import { homeItem, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { settingsMenu } from "./settings.ts";
import { shareItem } from "./share.ts";

export function pauseMenu(context: MenuContext, match: Match): Menu {
  const { menus } = context;
  const reveal: Item = {
    label: "Show the solution",
    action: "reveal",
    choose: () => {
      menus.show();
      context.act("reveal");
    },
  };
  return {
    kind: "page",
    title: "Paused",
    text: [match.recording.title],
    items: [
      { label: "Resume", action: "pause", choose: () => menus.pop() },
      { label: "Restart", action: "restart", choose: () => askToRestart(context) },
      ...(match instanceof TurningMatch ? [reveal] : []),
      shareItem(context, () => match.recording.replay()),
      link(context, "Settings", settingsMenu),
      { ...link(context, "Help", () => modeHelp(context, match.request.mode)), action: "help" },
      homeItem(context),
    ],
  };
}

export function makingMenu(context: MenuContext): Menu {
  return {
    kind: "page",
    title: "Making a board",
    text: [`${Math.floor((context.table.making ?? 0) * 100)}%`],
    items: [{ label: "Cancel", action: "back", choose: () => context.goHome() }],
  };
}
