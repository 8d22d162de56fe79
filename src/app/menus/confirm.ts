import type { MenuContext } from "./context.ts";

const LOST = "Your progress will be lost.";

export function askToRestart(context: MenuContext): void {
  askFirst(context, "Restart", LOST, () => context.table.restart());
}

export function askToReplace(context: MenuContext, replace: () => void): void {
  askFirst(context, "New board", "This one stays under Games.", replace);
}

export function askToQuit(context: MenuContext): void {
  const { table, profile, host } = context;
  table.save();
  const note = profile.saved || !host.quit ? "Continue will bring this game back." : LOST;
  askFirst(context, "Quit", note, () => (host.quit ? host.quit() : context.goHome()));
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst({ table, menus }: MenuContext, verb: string, note: string, go: () => void): void {
  const { match } = table;
  const title = `${verb}?`;
  if (!match?.recording.begun || (match.over && !table.runsOn)) go();
  else if (menus.top?.title !== title) {
    menus.push(() => ({
      kind: "page",
      title,
      text: [note],
      items: [
        { label: "Keep playing", action: "no", choose: () => menus.pop() },
        { label: verb, action: "yes", choose: go },
      ],
    }));
  }
}
