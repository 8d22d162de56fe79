import { isTurning } from "../../game/families.ts";
import { EDITOR } from "../../messages/editor.ts";
import { tileCount } from "../../turning/water.ts";
import type { Action } from "../controls/keys.ts";
import type { Editor } from "../editor/editor.ts";
import type { MenuContext } from "../menus/context.ts";
import { editorMenu } from "../menus/editor.ts";
import { draftSharingMenu, playPackLevel } from "../menus/packs.ts";

/** The actions that take a player out of the editor. */
export function actInEditor(context: MenuContext, editor: Editor, action: Action): void {
  if (action === "enter") playTrial(context, editor);
  else if (action === "pause") {
    const pack = editor.draft.keep();
    context.push(() => draftSharingMenu(context, pack, editor.draft.page.index));
  } else if (action === "back") {
    context.goHome();
    context.push(() => editorMenu(context));
  }
}

function playTrial(context: MenuContext, editor: Editor): void {
  const { draft } = editor;
  const { board, error } = draft;
  if (error) context.notify(EDITOR.mendFirst);
  else if (isTurning(board) && tileCount(board) === 0) context.notify(EDITOR.drawFirst);
  else playPackLevel(context, draft.keep(), draft.page.index, true);
}
