import type { Mode } from "../../game/families.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { type Action, keyLabel } from "../keys.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link } from "./items.ts";
import type { Menu } from "./menu.ts";

type Row = [string, string];

const key = (meaning: string, ...actions: Action[]): Row => [meaning, actions.map(keyLabel).join(", ")];

const MOVING: Row = ["Move the cursor", "Arrows, WASD"];
const LEAVING = key("Pause, restart, menu", "pause", "restart", "back");

const LAYING: Row[] = [
  MOVING,
  ["Lay the next piece", "Space, click"],
  key("Release the water, then go faster", "enter"),
  key("Coach, how it works", "hint", "explain"),
  LEAVING,
];

const TURNING: Row[] = [
  MOVING,
  ["Turn clockwise", "Space, click"],
  ["Turn anticlockwise", "Z, right click"],
  key("Undo, redo", "undo", "redo"),
  key("Hint, show the solution", "hint", "reveal"),
  key("New easy, medium, hard board", "easy", "medium", "hard"),
  LEAVING,
];

const HELP: Record<Mode, { text: string; rows: Row[] }> = {
  rush: {
    text: "Lay the queue's first piece on any free square, and fill the target length before the water leaks. Dry pipe can be laid over. Crossing your own line scores 500.",
    rows: LAYING,
  },
  campaign: {
    text: "As Rush, with special pieces. Replacing a pipe costs 50 and a moment, an unused one costs 100, and five crosses used both ways earn 5,000.",
    rows: LAYING,
  },
  tap: {
    text: "Turn tiles until water runs from the tap to the drain. Open ends are fine. Par is the fewest quarter turns that do it.",
    rows: TURNING,
  },
  net: {
    text: "Turn tiles until all are joined and no end is open. No guessing is needed.",
    rows: [
      ...TURNING,
      ["Lock; drag to lock many", "F, middle click, L"],
      key("Check, start the water here", "check", "source"),
      ["Shift a wrapping board", "Shift+arrows"],
    ],
  },
};

export function modeHelp(context: MenuContext, mode: Mode): Menu {
  const { text, rows } = HELP[mode];
  const how = context.host.face === "web" ? "+, -, wheel, pinch, drag" : "+, -, wheel, PageUp, PageDown";
  const zoom: Row[] = rows === LAYING ? [] : [["Zoom, scroll", how]];
  return {
    kind: "page",
    title: `How to play ${MODE_NAMES[mode]}`,
    text: [text],
    rows: [...rows, ...zoom],
    items: [backItem(context)],
  };
}

export function viewerHelp(context: MenuContext): Menu {
  const rows = [
    key("Play or pause", "use"),
    key("Skip", "left", "right"),
    key("Speed", "up", "down"),
    key("Step", "stepBack", "stepOn"),
    key("Close", "back"),
  ];
  return { kind: "page", title: "Watching a replay", rows, items: [backItem(context)] };
}

export function helpMenu(context: MenuContext): Menu {
  const modes = Object.keys(HELP) as Mode[];
  return {
    kind: "page",
    title: "How to play",
    items: [...modes.map((mode) => link(context, MODE_NAMES[mode], () => modeHelp(context, mode))), backItem(context)],
  };
}
