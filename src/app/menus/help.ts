import { isLevel, type Mode } from "../../game/families.ts";
import { HELP, MODE_HELP, NO_MOUSE, SCORING_ROWS, SCORING_TEXT, VARIANT_HELP } from "../../messages/help.ts";
import { LEGEND } from "../../messages/legend.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { TUTORIAL } from "../../messages/tutorial.ts";
import type { MenuContext } from "./context.ts";
import { controlRows } from "./control-rows.ts";
import { firstDuelItem } from "./first-duel.ts";
import { backItem, link } from "./items.ts";
import { legendMenu } from "./legend.ts";
import type { Menu } from "./menu.ts";
import { modePicture } from "./mode-pictures.ts";
import { startTutorial } from "./tutorial.ts";

function limits({ host }: MenuContext): string[] {
  return host.keysOnly ? [NO_MOUSE] : [];
}

/** A game in hand whose rules are not its mode's usual ones. */
function variantOf({ session }: MenuContext): keyof typeof VARIANT_HELP | undefined {
  const board = session?.match.start.board;
  if (!board || !isLevel(board)) return undefined;
  return board.drop ? "bonus" : board.players;
}

export function modeHelp(context: MenuContext, mode: Mode): Menu {
  const puzzle = mode === "tap" || mode === "net";
  const variant = variantOf(context);
  const [name, rules] = variant ? VARIANT_HELP[variant] : [MODE_NAMES[mode], MODE_HELP[mode]];
  return {
    kind: "page",
    title: HELP.about(name),
    text: [rules, ...limits(context)],
    rows: controlRows(context, mode === "rush" || mode === "campaign" ? "laying" : mode),
    items: [
      backItem(context),
      link(context, LEGEND.title, () => legendMenu(context, puzzle ? "turning" : "laying")),
      ...(variant || (mode !== "rush" && mode !== "campaign") ? [] : [link(context, HELP.scoring, scoringHelp)]),
      ...(mode === "duel" ? [firstDuelItem(context)] : []),
    ],
  };
}

function scoringHelp(context: MenuContext): Menu {
  return { kind: "page", title: HELP.scoring, text: [SCORING_TEXT], rows: SCORING_ROWS, items: [backItem(context)] };
}

export function viewerHelp(context: MenuContext): Menu {
  return { kind: "page", title: HELP.replay, rows: controlRows(context, "replay"), items: [backItem(context)] };
}

export function helpMenu(context: MenuContext): Menu {
  const modes = Object.keys(MODE_HELP) as Mode[];
  return {
    kind: "page",
    title: HELP.title,
    text: limits(context),
    items: [
      { label: TUTORIAL.title, detail: TUTORIAL.detail, choose: () => startTutorial(context) },
      ...modes.map((mode) => ({
        ...link(context, MODE_NAMES[mode], () => modeHelp(context, mode)),
        picture: modePicture(mode),
      })),
      ...(["laying", "turning"] as const).map((family) =>
        link(context, LEGEND.title, () => legendMenu(context, family), LEGEND[family]),
      ),
      backItem(context),
    ],
  };
}
