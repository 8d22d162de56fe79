import type { Lobby } from "../lobby.ts";
import type { Match } from "../match.ts";
import type { Item, Menu } from "../menu.ts";
import { TurningMatch } from "../turning-match.ts";
import { askToRestart } from "./asking.ts";
import { modeHelp } from "./help.ts";
import { homeItem, link } from "./parts.ts";
import { settingsMenu } from "./settings.ts";
import { shareItem } from "./share.ts";

export function pauseMenu(lobby: Lobby, match: Match): Menu {
  const { menus } = lobby;
  const reveal: Item = {
    label: "Show the solution",
    action: "reveal",
    choose: () => {
      menus.show();
      lobby.act("reveal");
    },
  };
  return {
    kind: "page",
    title: "Paused",
    text: [match.recording.title],
    items: [
      { label: "Resume", action: "pause", choose: () => menus.pop() },
      { label: "Restart", action: "restart", choose: () => askToRestart(lobby) },
      ...(match instanceof TurningMatch ? [reveal] : []),
      shareItem(lobby, () => match.recording.replay()),
      link(lobby, "Settings", settingsMenu),
      { ...link(lobby, "Help", () => modeHelp(lobby, match.request.mode)), action: "help" },
      homeItem(lobby),
    ],
  };
}

export function makingMenu(lobby: Lobby): Menu {
  return {
    kind: "page",
    title: "Making a board",
    text: [`${Math.floor((lobby.table.making ?? 0) * 100)}%`],
    items: [{ label: "Cancel", action: "back", choose: () => lobby.goHome() }],
  };
}
