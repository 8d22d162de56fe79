import { DIFFICULTIES } from "../turning/board.ts";
import type { Action } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { askToQuit, askToReplace, askToRestart } from "./menus/asking.ts";
import { modeHelp } from "./menus/help.ts";
import { pauseMenu } from "./menus/pause.ts";
import { puzzleLike } from "./menus/result.ts";
import { TurningMatch } from "./turning-match.ts";

/** What an action does on any screen that has no use of its own for it. */
export function actAnywhere(lobby: Lobby, action: Action): void {
  const { archive, host, table } = lobby;
  if (action === "mute" && host.face === "web") archive.change({ muted: !archive.settings.muted });
  if (action === "quit" && (host.quit || table.match)) askToQuit(lobby);
}

/** The actions that take a player out of a game in play. */
export function actInPlay(lobby: Lobby, action: Action): void {
  const { table, menus } = lobby;
  const { match } = table;
  if (!match) return;
  const difficulty = DIFFICULTIES.find((name) => name === action);
  if (action === "back") lobby.goHome();
  else if (action === "pause") menus.push(() => pauseMenu(lobby, match));
  else if (action === "help") menus.push(() => modeHelp(lobby, match.request.mode));
  else if (action === "restart") askToRestart(lobby);
  else if (difficulty && match instanceof TurningMatch) {
    askToReplace(lobby, () => table.play(puzzleLike(lobby, match, difficulty)));
  }
}
