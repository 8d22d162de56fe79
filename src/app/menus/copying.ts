import { linkTo, type Shared } from "../../formats/links/link.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { copyTitle, SHARE } from "../../messages/sharing.ts";
import type { MenuContext } from "./context.ts";
import { backItem, saveItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { menuOf } from "./screen.ts";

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

/** Copies a link, or a code where a link would not do. */
export function share(context: MenuContext, shared: Shared): void {
  try {
    const { text, isLink } = linkTo(context.host.address(), shared);
    showCopy(context, isLink ? "Link" : "Code", text, {
      scannable: true,
      text: [isLink ? SHARE.link : SHARE.code],
      items: [saveItem(context, SHARE.saveCode, "spillway-code.txt", () => `${text}\n`)],
    });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    context.notify(error.message);
  }
}
