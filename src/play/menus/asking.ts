import type { Lobby } from "../lobby.ts";

const LOST = "Your progress will be lost.";

export function askToRestart(lobby: Lobby): void {
  askFirst(lobby, "Restart", LOST, () => lobby.table.restart());
}

export function askToReplace(lobby: Lobby, replace: () => void): void {
  askFirst(lobby, "New board", "This one stays under Games.", replace);
}

export function askToQuit(lobby: Lobby): void {
  const { table, archive, host } = lobby;
  table.save();
  const note = archive.saved || !host.quit ? "Continue will bring this game back." : LOST;
  askFirst(lobby, "Quit", note, () => (host.quit ? host.quit() : lobby.goHome()));
}

/** Does something that would interrupt a game, asking first if the player has begun one. */
function askFirst({ table, menus }: Lobby, verb: string, note: string, go: () => void): void {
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
