import { FormatError } from "../formats/error.ts";
import type { Opened } from "../formats/opened.ts";
import { flawOf } from "../laying/flaw.ts";
import { isLevel } from "./game.ts";
import type { Lobby } from "./lobby.ts";
import type { Menu } from "./menu.ts";
import { nextCampaignLevel } from "./menus/campaign.ts";
import { backItem, homeItem } from "./menus/parts.ts";

/** Does what a link, a file or the command line asks for, or says why it could not be read. */
export function takeUp(lobby: Lobby, read: () => Opened | undefined): void {
  try {
    const opened = read();
    if (opened) begin(lobby, opened);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    if (lobby.table.making !== undefined) lobby.goHome();
    const back = lobby.menus.top?.kind === "home" ? [] : [backItem(lobby)];
    const items = [...back, homeItem(lobby)];
    lobby.menus.push(() => ({ kind: "page", title: "That will not open", text: [error.message], items }));
  }
}

function begin(lobby: Lobby, opened: Opened): void {
  const { archive, table, host, menus } = lobby;
  switch (opened.kind) {
    case "replay":
      lobby.watch(opened.replay);
      break;
    case "profile":
      archive.import(opened.text);
      menus.refresh();
      lobby.notify("Profile imported. The better of each result was kept.");
      break;
    case "request": {
      const { mode, options } = opened;
      const level = mode === "campaign" ? (options.level ?? nextCampaignLevel(archive)) : options.level;
      table.play({ ...options, mode, level, seed: options.seed ?? host.unique() });
      break;
    }
    case "board": {
      const { board, deal } = opened;
      table.playBoard({ mode: board.mode, seed: host.unique(), custom: true }, board, deal);
      const flaw = isLevel(board) ? flawOf(board) : undefined;
      if (flaw) menus.push(() => flawMenu(lobby, flaw));
    }
  }
}

function flawMenu(lobby: Lobby, flaw: string): Menu {
  return {
    kind: "page",
    title: "This level cannot be won",
    text: [flaw],
    items: [{ label: "Play it anyway", choose: () => lobby.menus.pop() }, homeItem(lobby)],
  };
}
