import { CONFIRM, runEndsHere } from "../../messages/keeping.ts";
import type { MenuContext } from "./context.ts";
import { menuOf } from "./screen.ts";

export function askToRestart(context: MenuContext): void {
  const { session } = context;
  const note = session?.booking.scoresIfStopped
    ? runEndsHere(session.match.result(0).score, session.request.daily !== undefined)
    : CONFIRM.lost;
  askFirst(context, CONFIRM.restart, note, () => context.restart());
}

export function askToReplace(context: MenuContext, replace: () => void): void {
  askFirst(context, CONFIRM.replace, CONFIRM.kept, replace);
}

export function askToQuit(context: MenuContext): void {
  const { session, profile, host } = context;
  session?.save();
  const note = profile.saved || !host.quit ? CONFIRM.continues : CONFIRM.lost;
  askFirst(context, CONFIRM.quit, note, () => (host.quit ? host.quit() : context.goHome()));
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst(context: MenuContext, verb: string, note: string, go: () => void): void {
  const { session, screen } = context;
  const title = `${verb}?`;
  if (!session?.match.begun || (session.match.over && !session.booking.runsOn)) go();
  else if (menuOf(screen)?.content.title !== title) {
    context.push(() => ({
      kind: "page",
      title,
      text: [note],
      items: [
        { label: CONFIRM.stay, action: "no", choose: () => context.back() },
        { label: verb, action: "yes", choose: go },
      ],
    }));
  }
}
