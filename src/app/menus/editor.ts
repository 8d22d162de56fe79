// The ways into the editor, and out of it.

import { writeBoard } from "../../formats/boards/boards.ts";
import { type Board, forOne, isTurning } from "../../game/families.ts";
import { EDITOR, KIND_NAMES } from "../../messages/editor.ts";
import { tileCount } from "../../turning/water.ts";
import type { Action } from "../controls/keys.ts";
import { BLANKS } from "../editor/blanks.ts";
import type { Editor } from "../editor/editor.ts";
import { BOARD_KINDS, type BoardKind } from "../editor/kinds.ts";
import type { MenuContext } from "./context.ts";
import { boardCopyItem, link, type Maybe } from "./items.ts";
import { playPackLevel } from "./maps.ts";
import type { Item, Menu } from "./menu.ts";
import { draftSharingMenu, packItem } from "./packs.ts";
import { page } from "./pages.ts";

/** The way into the editor, and the list of drafts and packs. A terminal has only the list. */
export function editorMenu(context: MenuContext): Menu {
  const draws = context.host.can.has("editor");
  const packs = context.profile.packs.list().map((pack) => packItem(context, pack));
  return page(context, {
    title: EDITOR.title,
    text: [draws ? EDITOR.about : EDITOR.pageOnly, EDITOR.packs],
    items: [draws && link(context, EDITOR.create, kindsMenu), ...packs],
  });
}

function kindsMenu(context: MenuContext): Menu {
  const items = BOARD_KINDS.map((kind) => ({
    label: KIND_NAMES[kind],
    detail: EDITOR.kinds[kind],
    choose: () => editNew(context, BLANKS[kind]),
  }));
  return page(context, { title: EDITOR.create, items });
}

/** What a link to the editor opens: the latest draft, or a new level. */
export function openEditor(context: MenuContext): void {
  const latest = context.profile.packs.list().find(({ draft }) => draft);
  if (!context.host.can.has("editor")) context.push(editorMenu);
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

function editNew(context: MenuContext, text: string): void {
  context.edit({ id: context.host.unique(), name: "", levels: [text], draft: true });
}

/** Opens a copy of a board in the editor. Only the page has one, so a terminal is offered nothing. */
export function editCopyItem(context: MenuContext, board: Board): Maybe<Item> {
  const choose = () => editNew(context, writeBoard(forOne(board)));
  const item = { label: EDITOR.editCopy, detail: EDITOR.copyDetail, choose };
  return context.host.can.has("editor") && boardCopyItem(context, item, EDITOR.isHelp);
}

/** The actions that take a player out of the editor. */
export function actInEditor(context: MenuContext, editor: Editor, action: Action): void {
  if (action === "enter") playTrial(context, editor);
  else if (action === "pause") {
    const pack = editor.draft.keep();
    context.push(() => draftSharingMenu(context, pack, editor.draft.page.index));
  } else if (action === "back") {
    context.goHome();
    context.push(editorMenu);
  }
}

function playTrial(context: MenuContext, editor: Editor): void {
  const { draft } = editor;
  const { board, error } = draft;
  if (error) context.notify(EDITOR.mendFirst);
  else if (isTurning(board) && tileCount(board) === 0) context.notify(EDITOR.drawFirst);
  else playPackLevel(context, draft.keep(), draft.page.index, true);
}
