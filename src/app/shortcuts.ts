import { DIFFICULTIES } from "../turning/board.ts";
import type { Action } from "./keys.ts";
import { askToQuit, askToReplace, askToRestart } from "./menus/confirm.ts";
import type { MenuContext } from "./menus/context.ts";
import { modeHelp } from "./menus/help.ts";
import { pauseMenu } from "./menus/pause.ts";
import { puzzleLike } from "./menus/result.ts";
import { TurningMatch } from "./seats/turning-seat.ts";

/** What an action does on any screen that has no use of its own for it. */
export function actAnywhere(context: MenuContext, action: Action): void {
  const { profile, host, table } = context;
  if (action === "mute" && host.face === "web") profile.change({ muted: !profile.settings.muted });
  if (action === "quit" && (host.quit || table.match)) askToQuit(context);
}

/** The actions that take a player out of a game in play. */
export function actInPlay(context: MenuContext, action: Action): void {
  const { table, menus } = context;
  const { match } = table;
  if (!match) return;
  const difficulty = DIFFICULTIES.find((name) => name === action);
  if (action === "back") context.goHome();
  else if (action === "pause") menus.push(() => pauseMenu(context, match));
  else if (action === "help") menus.push(() => modeHelp(context, match.request.mode));
  else if (action === "restart") askToRestart(context);
  else if (difficulty && match instanceof TurningMatch) {
    askToReplace(context, () => table.play(puzzleLike(context, match, difficulty)));
  }
}
