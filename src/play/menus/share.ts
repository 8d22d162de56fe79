import { linkTo, type Shared } from "../../formats/link.ts";
import { type Replay, writeReplay } from "../../formats/replay.ts";
import type { Lobby } from "../lobby.ts";
import type { Item } from "../menu.ts";
import { backItem, link, saveItem } from "./parts.ts";

export function copyItem(lobby: Lobby, label: string, copyable: string): Item {
  return {
    label,
    choose: () => {
      lobby.host.copy(copyable);
      lobby.menus.push(() => ({ kind: "page", title: "Copied", copyable, items: [backItem(lobby)] }));
    },
  };
}

/** Watch, Save and Share, for any game that has a replay. */
export function replayItems(lobby: Lobby, replay: () => Replay): Item[] {
  return [
    { label: "Watch", choose: () => lobby.watch(replay()) },
    saveItem(lobby, "Save", "spillway-replay.json", () => writeReplay(replay())),
    shareItem(lobby, replay),
  ];
}

export function shareItem(lobby: Lobby, replay: () => Replay): Item {
  const offer = (label: string, detail: string, shared: () => Shared): Item => ({
    label,
    detail,
    choose: () => share(lobby, shared()),
  });
  return link(lobby, "Share", () => ({
    kind: "page",
    title: "Share",
    items: [
      offer("This board", "For a friend to play", () => {
        const { rounds } = replay();
        const { board, deal } = rounds[rounds.length - 1];
        return { board, deal };
      }),
      offer("The replay", "For a friend to watch", () => ({ replay: replay() })),
      backItem(lobby),
    ],
  }));
}

function share(lobby: Lobby, shared: Shared): void {
  const { host, menus } = lobby;
  const { text, isLink } = linkTo(host.address(), shared);
  host.copy(text);
  menus.push(() => ({
    kind: "page",
    title: isLink ? "Link copied" : "Code copied",
    text: [
      isLink
        ? "The link holds the whole game."
        : "Paste it into Spillway, in a browser or a terminal, or send it as a file.",
    ],
    copyable: text,
    items: [saveItem(lobby, "Save as a file", "spillway-code.txt", () => `${text}\n`), backItem(lobby)],
  }));
}
