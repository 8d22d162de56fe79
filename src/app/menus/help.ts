import type { Mode } from "../../game/families.ts";
import { NO_MOUSE } from "../../messages/help-controls.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { DUEL_HELP } from "../../messages/versus.ts";
import type { MenuContext } from "./context.ts";
import { controlRows } from "./control-rows.ts";
import { backItem, link } from "./items.ts";
import type { Menu } from "./menu.ts";

const HELP: Record<Mode, string> = {
  rush: "Lay the queue's first piece on any free square, and fill the target length before the water leaks. Dry pipe can be laid over. Crossing your own line scores 500.",
  campaign:
    "As Rush, with special pieces. Replacing a pipe costs 50 and a moment, an unused one costs 100, and five crosses used both ways earn 5,000.",
  duel: DUEL_HELP,
  tap: "Turn tiles until water runs from the tap to the drain. Open ends are fine. Par is the fewest quarter turns that do it.",
  net: "Turn tiles until all are joined and no end is open. No guessing is needed.",
};

function limits({ host }: MenuContext): string[] {
  return host.keysOnly ? [NO_MOUSE] : [];
}

export function modeHelp(context: MenuContext, mode: Mode): Menu {
  return {
    kind: "page",
    title: `How to play ${MODE_NAMES[mode]}`,
    text: [HELP[mode], ...limits(context)],
    rows: controlRows(context, mode === "tap" || mode === "net" ? mode : "laying"),
    items: [backItem(context)],
  };
}

export function viewerHelp(context: MenuContext): Menu {
  return { kind: "page", title: "Watching a replay", rows: controlRows(context, "replay"), items: [backItem(context)] };
}

export function helpMenu(context: MenuContext): Menu {
  const modes = Object.keys(HELP) as Mode[];
  return {
    kind: "page",
    title: "How to play",
    text: limits(context),
    items: [...modes.map((mode) => link(context, MODE_NAMES[mode], () => modeHelp(context, mode))), backItem(context)],
  };
}
