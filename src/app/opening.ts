import type { Opened } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { isLevel } from "../game/families.ts";
import { flawOf } from "../laying/flaw.ts";
import { nextCampaignLevel } from "./menus/campaign.ts";
import type { MenuContext } from "./menus/context.ts";
import { backItem, homeItem } from "./menus/items.ts";
import type { Menu } from "./menus/menu.ts";

/** Does what a link, a file or the command line asks for, or says why it could not be read. */
export function takeUp(context: MenuContext, read: () => Opened | undefined): void {
  try {
    const opened = read();
    if (opened) begin(context, opened);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    if (context.table.making !== undefined) context.goHome();
    const back = context.menus.top?.kind === "home" ? [] : [backItem(context)];
    const items = [...back, homeItem(context)];
    context.menus.push(() => ({ kind: "page", title: "That will not open", text: [error.message], items }));
  }
}

function begin(context: MenuContext, opened: Opened): void {
  const { profile, table, host, menus } = context;
  switch (opened.kind) {
    case "replay":
      context.watch(opened.replay);
      break;
    case "profile":
      profile.import(opened.text);
      menus.refresh();
      context.notify("Profile imported. The better of each result was kept.");
      break;
    case "request": {
      const { mode, options } = opened;
      const level = mode === "campaign" ? (options.level ?? nextCampaignLevel(profile)) : options.level;
      table.play({ ...options, mode, level, seed: options.seed ?? host.unique() });
      break;
    }
    case "board": {
      const { board, deal } = opened;
      table.playBoard({ mode: board.mode, seed: host.unique(), custom: true }, board, deal);
      const flaw = isLevel(board) ? flawOf(board) : undefined;
      if (flaw) menus.push(() => flawMenu(context, flaw));
    }
  }
}

function flawMenu(context: MenuContext, flaw: string): Menu {
  return {
    kind: "page",
    title: "This level cannot be won",
    text: [flaw],
    items: [{ label: "Play it anyway", choose: () => context.menus.pop() }, homeItem(context)],
  };
}
