import { isLevel, type Mode } from "../../game/families.ts";
import { HELP, MODE_HELP, NO_MOUSE, SCORING_ROWS, SCORING_TEXT, VARIANT_HELP } from "../../messages/help.ts";
import { LEGEND } from "../../messages/legend.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import { TUTORIAL } from "../../messages/tutorial.ts";
import type { MenuContext } from "./context.ts";
import { controlRows } from "./control-rows.ts";
import { backItem, link, present } from "./items.ts";
import { legendMenu } from "./legend.ts";
import type { Menu } from "./menu.ts";
import { modePicture } from "./mode-pictures.ts";
import { page } from "./pages.ts";
import { startTutorial } from "./rush.ts";
import { firstDuelItem } from "./versus.ts";

/** A game in hand whose rules are not its mode's usual ones. */
function variantOf({ session }: MenuContext): keyof typeof VARIANT_HELP | undefined {
  const board = session?.match.start.board;
  if (!board || !isLevel(board)) return undefined;
  return board.drop ? "bonus" : board.players;
}

export function modeHelp(context: MenuContext, mode: Mode): Menu {
  const played = mode === "rush" || mode === "campaign" ? "laying" : mode;
  const variant = variantOf(context);
  const [name, rules] = variant ? VARIANT_HELP[variant] : [MODE_NAMES[mode], MODE_HELP[mode]];
  const scoring = () => page(context, { title: HELP.scoring, text: [SCORING_TEXT], rows: SCORING_ROWS });
  return {
    kind: "page",
    title: HELP.about(name),
    text: present([rules, context.host.keysOnly && NO_MOUSE]),
    rows: controlRows(context, played),
    items: present([
      backItem(context),
      link(context, LEGEND.title, () => legendMenu(context, mode === "tap" || mode === "net" ? "turning" : "laying")),
      played === "laying" && !variant && link(context, HELP.scoring, scoring),
      mode === "duel" && firstDuelItem(context),
    ]),
  };
}

export function viewerHelp(context: MenuContext): Menu {
  return page(context, { title: HELP.replay, rows: controlRows(context, "replay") });
}

export function helpMenu(context: MenuContext): Menu {
  const modes = (Object.keys(MODE_HELP) as Mode[]).map((mode) => ({
    ...link(context, MODE_NAMES[mode], () => modeHelp(context, mode)),
    picture: modePicture(mode),
  }));
  const legends = (["laying", "turning"] as const).map((family) =>
    link(context, LEGEND.title, () => legendMenu(context, family), LEGEND[family]),
  );
  const firstSteps = { label: TUTORIAL.title, detail: TUTORIAL.detail, choose: () => startTutorial(context) };
  const text = [context.host.keysOnly && NO_MOUSE];
  return page(context, { title: HELP.title, text, items: [firstSteps, ...modes, ...legends] });
}
