import { EDITOR, KIND_NAMES } from "../../messages/editor.ts";
import { BLANKS } from "../editor/blanks.ts";
import type { BoardKind } from "../editor/kinds.ts";
import { BOARD_KINDS } from "../editor/kinds.ts";
import type { MenuContext } from "./context.ts";
import { editNew } from "./edit-copy.ts";
import { backItem, link } from "./items.ts";
import type { Menu } from "./menu.ts";
import { packItem } from "./packs.ts";

/** The way into the editor, and the list of drafts and packs. A terminal has only the list. */
export function editorMenu(context: MenuContext): Menu {
  const draws = context.host.can.has("editor");
  return {
    kind: "page",
    title: EDITOR.title,
    text: [draws ? EDITOR.about : EDITOR.pageOnly, EDITOR.packs],
    items: [
      ...(draws ? [link(context, EDITOR.create, kindsMenu)] : []),
      ...context.profile.packs.list().map((pack) => packItem(context, pack)),
      backItem(context),
    ],
  };
}

function kindsMenu(context: MenuContext): Menu {
  const kinds = BOARD_KINDS.map((kind) => ({
    label: KIND_NAMES[kind],
    detail: EDITOR.kinds[kind],
    choose: () => editNew(context, BLANKS[kind]),
  }));
  return { kind: "page", title: EDITOR.create, items: [...kinds, backItem(context)] };
}

/** What a link to the editor opens: the latest draft, or a new level. */
export function openEditor(context: MenuContext): void {
  const latest = context.profile.packs.list().find(({ draft }) => draft);
  if (!context.host.can.has("editor")) context.push(() => editorMenu(context));
  else if (latest) context.edit(latest);
  else editNew(context, BLANKS.campaign);
}

/** One level of a draft. */
export interface DraftPlace {
  readonly id: string;
  readonly index: number;
  readonly kind: BoardKind;
}

/** A draft with nothing drawn in it was never stored, so it starts again as a blank of its kind. */
export function returnToDraft(context: MenuContext, { id, index, kind }: DraftPlace): void {
  const draft = context.profile.packs.find(id);
  if (draft) context.edit(draft, index);
  else editNew(context, BLANKS[kind]);
}
