import type { Opened } from "../formats/links/opened.ts";
import { FormatError } from "../formats/parsing/error.ts";
import { isLevel } from "../game/families.ts";
import { flawOf } from "../laying/flaw.ts";
import { nextCampaignLevel } from "./menus/campaign.ts";
import type { MenuContext } from "./menus/context.ts";
import { backItem, homeItem } from "./menus/items.ts";
import type { Menu } from "./menus/menu.ts";
import { menuOf } from "./screen.ts";

/** Does what a link, a file or the command line asks for, or says why it could not be read. */
export function openRead(context: MenuContext, read: () => Opened | undefined): void {
  try {
    const opened = read();
    if (opened) begin(context, opened);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const back = ["home", "making"].includes(context.screen.kind) ? [] : [backItem(context)];
    const items = [...back, homeItem(context)];
    context.push(() => ({ kind: "page", title: "That will not open", text: [error.message], items }));
  }
}

function begin(context: MenuContext, opened: Opened): void {
  const { profile, host } = context;
  switch (opened.kind) {
    case "replay":
      context.watch(opened.replay);
      break;
    case "profile":
      profile.import(opened.text);
      menuOf(context.screen)?.refresh();
      context.notify("Profile imported. The better of each result was kept.");
      break;
    case "request": {
      const { mode, options } = opened;
      const level = mode === "campaign" ? (options.level ?? nextCampaignLevel(profile)) : options.level;
      context.play({ ...options, mode, level, seed: options.seed ?? host.unique() });
      break;
    }
    case "board": {
      const { board, deal } = opened;
      context.playBoard({ mode: board.mode, seed: host.unique(), custom: true }, board, deal);
      const flaw = isLevel(board) ? flawOf(board) : undefined;
      if (flaw) context.push(() => flawMenu(context, flaw));
    }
  }
}

function flawMenu(context: MenuContext, flaw: string): Menu {
  return {
    kind: "page",
    title: "This level cannot be won",
    text: [flaw],
    items: [{ label: "Play it anyway", choose: () => context.back() }, homeItem(context)],
  };
}
