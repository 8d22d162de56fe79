import { writeBoard } from "../../formats/boards/boards.ts";
import { type Board, forOne, isLevel } from "../../game/families.ts";
import { EDITOR } from "../../messages/editor.ts";
import type { MenuContext } from "./context.ts";
import type { Item } from "./menu.ts";

export function editNew(context: MenuContext, text: string): void {
  context.edit({ id: context.host.unique(), name: "", levels: [text], draft: true });
}

/** Opens a copy of a board in the editor. Only the page has one, so a terminal is offered nothing. */
export function editCopyItems(context: MenuContext, board: Board): Item[] {
  const choose = () => {
    const { session } = context;
    // The editor can show a puzzle's solution.
    if (session && !session.match.over && !isLevel(board)) session.match.noteHelp();
    editNew(context, writeBoard(forOne(board)));
  };
  return context.host.can.has("editor") ? [{ label: EDITOR.editCopy, detail: EDITOR.copyDetail, choose }] : [];
}
