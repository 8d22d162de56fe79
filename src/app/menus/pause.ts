// The pause menu, and what is asked before a game is interrupted.

import { TOUR } from "../../messages/flow-steps.ts";
import { CONFIRM, PAUSE, runEndsHere } from "../../messages/pause.ts";
import { SETTINGS } from "../../messages/settings.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import type { NetDifficulty } from "../../turning/board.ts";
import type { Action } from "../controls/keys.ts";
import { hasBegun, takesTwo } from "../play/lineup.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { editCopyItem } from "./editor.ts";
import { fullStorageItem } from "./games.ts";
import { modeHelp } from "./help.ts";
import { homeItem, link, restartItem, seatItem, withSign } from "./items.ts";
import { toEditorItem } from "./maps.ts";
import type { Item, Menu } from "./menu.ts";
import { page, type Question, question } from "./pages.ts";
import { playPuzzleLike } from "./puzzles.ts";
import { menuOf } from "./screen.ts";
import { settingsMenu, toolsItem } from "./settings.ts";
import { shareItem } from "./share.ts";

export function pauseMenu(context: MenuContext, session: Session): Menu {
  const { seat, request, match } = session;
  if (request.kind === "online" && context.visit) return context.visit.gameMenu();
  const explain: Item = {
    label: TOUR.title,
    detail: match.assisted ? undefined : TOUR.helps,
    sign: "reveal",
    action: "explain",
    choose: () => askToExplain(context, session),
  };
  const reseat = () => {
    context.controls.seating.clear();
    context.closeMenus();
  };
  const editing = request.pack?.trial ? toEditorItem(context) : editCopyItem(context, match.start.board);
  return page(context, {
    title: PAUSE.title,
    text: [match.heading.title],
    items: [
      { label: PAUSE.resume, sign: "play", action: "pause", choose: () => context.back() },
      { ...restartItem(PAUSE.restart, () => askToRestart(context)), sign: "restart" },
      seat.extras.includes("reveal") && { ...seatItem(context, PAUSE.reveal, "reveal"), sign: "reveal" },
      seat.extras.includes("backTool") && { ...toolsItem(context), sign: "tools" },
      seat.extras.includes("explain") && explain,
      takesTwo(session) && { label: JOINING.again, sign: "players", choose: reseat },
      { ...shareItem(context, () => match.replay()), sign: "share" },
      withSign("edit", editing),
      fullStorageItem(context),
      { ...link(context, SETTINGS.title, settingsMenu), sign: "settings" },
      { ...link(context, PAUSE.help, () => modeHelp(context, request.mode)), sign: "help", action: "help" },
    ],
    last: { ...homeItem(context), sign: "home" },
  });
}

export function askToRestart(context: MenuContext): void {
  const { session } = context;
  const note = session?.booking.scoresIfStopped
    ? runEndsHere(session.match.result(0).score, session.request.daily !== undefined)
    : CONFIRM.lost;
  askFirst(context, "restart", CONFIRM.restart, note, () => context.restart());
}

/** Asks before a new puzzle takes the place of the one in hand. */
export function askToReplace(context: MenuContext, session: Session, difficulty: NetDifficulty): void {
  askFirst(context, "restart", CONFIRM.replace, CONFIRM.kept, () => playPuzzleLike(context, session, difficulty));
}

export function askToQuit(context: MenuContext): void {
  const { session, profile, host } = context;
  session?.save();
  const resumable = session?.request.kind !== "online" && (profile.saved || !host.quit);
  const note = resumable ? CONFIRM.continues : CONFIRM.lost;
  askFirst(context, "quit", CONFIRM.quit, note, () => (host.quit ? host.quit() : context.goHome()));
}

/** "How it works" is help, so a game that has had none is asked first. */
export function askToExplain(context: MenuContext, { match, seat }: Session): void {
  const explain = () => {
    match.noteHelp();
    context.closeMenus();
    seat.act("explain");
  };
  if (match.assisted) explain();
  else ask(context, "explain", { title: TOUR.title, text: TOUR.warning, yes: TOUR.show }, explain);
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst(context: MenuContext, about: Action, verb: string, note: string, go: () => void): void {
  const { session } = context;
  if (!session || !hasBegun(session) || (session.match.over && !session.booking.runsOn)) go();
  else ask(context, about, { title: `${verb}?`, text: note, yes: verb }, go);
}

/** A key that is pressed again while its question is up asks no second one. */
function ask(context: MenuContext, about: Action, words: Omit<Question, "no">, go: () => void): void {
  if (menuOf(context.screen)?.content.asks === about) return;
  context.push(() => ({ ...question(context, { ...words, no: CONFIRM.stay }, go), asks: about }));
}
