import { linkTo, type Shared } from "../../formats/links/link.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import type { Replay } from "../../game/replay.ts";
import type { MenuContext } from "./context.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item } from "./menu.ts";

export function copyItem(context: MenuContext, label: string, copyable: string): Item {
  return {
    label,
    choose: () => {
      context.host.copy(copyable);
      context.push(() => ({ kind: "page", title: "Copied", copyable, items: [backItem(context)] }));
    },
  };
}

/** Watch, Save and Share, for any game that has a replay. */
export function replayItems(context: MenuContext, replay: () => Replay): Item[] {
  return [
    { label: "Watch", choose: () => context.watch(replay()) },
    saveItem(context, "Save", "spillway-replay.json", () => writeReplay(replay())),
    shareItem(context, replay),
  ];
}

export function shareItem(context: MenuContext, replay: () => Replay): Item {
  const offer = (label: string, detail: string, shared: () => Shared): Item => ({
    label,
    detail,
    choose: () => share(context, shared()),
  });
  return link(context, "Share", () => ({
    kind: "page",
    title: "Share",
    items: [
      offer("This board", "For a friend to play", () => {
        const { rounds } = replay();
        const { board, deal } = rounds[rounds.length - 1];
        return { board, deal };
      }),
      offer("The replay", "For a friend to watch", () => ({ replay: replay() })),
      backItem(context),
    ],
  }));
}

function share(context: MenuContext, shared: Shared): void {
  const { host } = context;
  const { text, isLink } = linkTo(host.address(), shared);
  host.copy(text);
  context.push(() => ({
    kind: "page",
    title: isLink ? "Link copied" : "Code copied",
    text: [
      isLink
        ? "The link holds the whole game."
        : "Paste it into Spillway, in a browser or a terminal, or send it as a file.",
    ],
    copyable: text,
    items: [saveItem(context, "Save as a file", "spillway-code.txt", () => `${text}\n`), backItem(context)],
  }));
}
