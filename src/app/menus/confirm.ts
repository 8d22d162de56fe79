import { TOUR } from "../../messages/flow-steps.ts";
import { CONFIRM, runEndsHere } from "../../messages/pause.ts";
import type { Action } from "../controls/keys.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import type { Item, Menu } from "./menu.ts";
import { menuOf } from "./screen.ts";

export function askToRestart(context: MenuContext): void {
  const { session } = context;
  const note = session?.booking.scoresIfStopped
    ? runEndsHere(session.match.result(0).score, session.request.daily !== undefined)
    : CONFIRM.lost;
  askFirst(context, "restart", CONFIRM.restart, note, () => context.restart());
}

export function askToReplace(context: MenuContext, replace: () => void): void {
  askFirst(context, "restart", CONFIRM.replace, CONFIRM.kept, replace);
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
  else ask(context, "explain", { title: TOUR.title, text: [TOUR.warning] }, TOUR.show, explain);
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst(context: MenuContext, about: Action, verb: string, note: string, go: () => void): void {
  const { session } = context;
  if (!session?.match.begun || (session.match.over && !session.booking.runsOn)) go();
  else ask(context, about, { title: `${verb}?`, text: [note] }, verb, go);
}

/** A key that is pressed again while its question is up asks no second one. */
function ask(
  context: MenuContext,
  about: Action,
  words: Pick<Menu, "title" | "text">,
  yes: string,
  go: () => void,
): void {
  if (menuOf(context.screen)?.content.asks === about) return;
  const items: Item[] = [
    { label: CONFIRM.stay, action: "no", choose: () => context.back() },
    { label: yes, action: "yes", choose: go },
  ];
  context.push(() => ({ kind: "page", ...words, asks: about, items }));
}
