import { linkTo, type Shared } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import type { Replay, Round } from "../../game/replay.ts";
import { copyTitle, SHARE } from "../../messages/sharing.ts";
import { menuOf } from "../screen.ts";
import type { MenuContext } from "./context.ts";
import { editCopyItems } from "./edit-copy.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { pictureItems } from "./picture.ts";

/** Copies a text and shows it, saying that it was copied only once the host has said so. */
function showCopy(
  context: MenuContext,
  what: Parameters<typeof copyTitle>[0],
  copyable: string,
  more: Partial<Menu> = {},
): void {
  let copied: boolean | undefined;
  context.push(() => ({
    ...more,
    kind: "page",
    title: copyTitle(what, copied),
    text: copied === false ? [SHARE.byHand] : more.text,
    copyable,
    items: [...(more.items ?? []), backItem(context)],
  }));
  context.host.copy(copyable, (done) => {
    copied = done;
    menuOf(context.screen)?.refresh();
    context.host.wake();
  });
}

export function copyItem(context: MenuContext, label: string, copyable: string): Item {
  return { label, choose: () => showCopy(context, "Result", copyable) };
}

/** Watch, Save and Share, for any game that has a replay. */
export function replayItems(context: MenuContext, replay: () => Replay): Item[] {
  return [
    { label: SHARE.watch, choose: () => context.watch(replay()) },
    saveItem(context, SHARE.save, "spillway-replay.json", () => writeReplay(replay())),
    shareItem(context, replay),
  ];
}

export function shareItem(context: MenuContext, replay: () => Replay): Item {
  const offer = (label: string, detail: string, shared: () => Shared): Item => ({
    label,
    detail,
    choose: () => share(context, shared()),
  });
  return link(context, SHARE.title, () => ({
    kind: "page",
    title: SHARE.title,
    items: [
      offer(...SHARE.board, () => {
        const { rounds } = replay();
        const { board, deal } = rounds[rounds.length - 1];
        return { board, deal };
      }),
      offer(...SHARE.replay, () => ({ replay: replay() })),
      ...pictureItems(context, replay()),
      ...editCopyItems(context, (replay().rounds.at(-1) as Round).board),
      backItem(context),
    ],
  }));
}

export function share(context: MenuContext, shared: Shared): void {
  try {
    const { text, isLink } = linkTo(context.host.address(), shared);
    showCopy(context, isLink ? "Link" : "Code", text, {
      text: [isLink ? SHARE.link : SHARE.code],
      items: [saveItem(context, SHARE.saveCode, "spillway-code.txt", () => `${text}\n`)],
    });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    context.notify(error.message);
  }
}
