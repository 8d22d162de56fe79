// Handing things out: by the clipboard, or as a file.

import { linkTo, type Shared } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { copyTitle, SHARE } from "../../messages/sharing.ts";
import type { MenuContext } from "./context.ts";
import type { Item } from "./menu.ts";
import { type PagePlan, page } from "./pages.ts";

/** Copies a text and shows it, saying that it was copied only once the host has said so. */
function showCopy(
  context: MenuContext,
  what: Parameters<typeof copyTitle>[0],
  copyable: string,
  more: Partial<PagePlan> = {},
): void {
  let copied: boolean | undefined;
  context.push(() => {
    const text = copied === false ? [SHARE.byHand] : more.text;
    return page(context, { ...more, title: copyTitle(what, copied), text, copyable });
  });
  context.host.copy(copyable, (done) => {
    copied = done;
    context.refresh();
  });
}

export function copyItem(context: MenuContext, label: string, copyable: string): Item {
  return { label, choose: () => showCopy(context, "Result", copyable) };
}

/** Does something that writes a game out, or says why the game cannot be written. */
export function ifWritable(context: MenuContext, move: () => void): void {
  try {
    move();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    context.notify(error.message);
  }
}

/** Copies a link, or a code where a link would not do. */
export function share(context: MenuContext, shared: Shared): void {
  ifWritable(context, () => {
    const { text, isLink } = linkTo(context.host.address(), shared);
    showCopy(context, isLink ? "Link" : "Code", text, {
      scannable: true,
      text: [isLink ? SHARE.link : SHARE.code],
      items: [saveItem(context, SHARE.saveFile, "spillway-code.txt", () => `${text}\n`)],
    });
  });
}

export function saveItem(context: MenuContext, label: string, name: string, text: () => string): Item {
  return { label, choose: () => reportSaving(context, name, () => context.host.saveFile(name, text())) };
}

/** Says where `save` has put a file, or why it could not. */
export function reportSaving(context: MenuContext, name: string, save: () => string): void {
  try {
    context.notify(SHARE.saved(save()));
  } catch (error) {
    context.notify(SHARE.unsaved(name, (error as Error).message));
  }
}
