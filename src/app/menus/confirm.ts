import { menuOf } from "../screen.ts";
import type { MenuContext } from "./context.ts";

const LOST = "Your progress will be lost.";

export function askToRestart(context: MenuContext): void {
  askFirst(context, "Restart", LOST, () => context.restart());
}

export function askToReplace(context: MenuContext, replace: () => void): void {
  askFirst(context, "New board", "This one stays under Games.", replace);
}

export function askToQuit(context: MenuContext): void {
  const { session, profile, host } = context;
  session?.save();
  const note = profile.saved || !host.quit ? "Continue will bring this game back." : LOST;
  askFirst(context, "Quit", note, () => (host.quit ? host.quit() : context.goHome()));
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst(context: MenuContext, verb: string, note: string, go: () => void): void {
  const { session, screen } = context;
  const title = `${verb}?`;
  if (!session?.recording.begun || (session.over && !session.runsOn)) go();
  else if (menuOf(screen)?.content.title !== title) {
    context.push(() => ({
      kind: "page",
      title,
      text: [note],
      items: [
        { label: "Keep playing", action: "no", choose: () => context.back() },
        { label: verb, action: "yes", choose: go },
      ],
    }));
  }
}
