import { customRequest } from "../../catalog/request.ts";
import { MOST_PACK_LEVELS, packOf } from "../../formats/boards/pack.ts";
import type { Opened } from "../../formats/links/opened.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { isLevel } from "../../game/families.ts";
import { flawOf } from "../../laying/flaw.ts";
import { isContest } from "../../laying/level.ts";
import { flawSentence } from "../../messages/flaw.ts";
import { IMPORTED_UNSAVED, importedLine } from "../../messages/games.ts";
import { PACKS } from "../../messages/packs.ts";
import { OPENING } from "../../messages/starting.ts";
import { challengeMenu } from "../menus/challenge.ts";
import type { MenuContext } from "../menus/context.ts";
import { openDaily } from "../menus/daily.ts";
import { openEditor } from "../menus/editor.ts";
import { homeItem } from "../menus/items.ts";
import { packMap } from "../menus/maps.ts";
import type { Menu } from "../menus/menu.ts";
import { openRecovery, openRoom } from "../menus/online/part.ts";
import { page } from "../menus/pages.ts";

/** Goes to whatever has been opened that is not a new game. */
export function begin(context: MenuContext, opened: Exclude<Opened, { kind: "request" }>): void {
  const { profile, host } = context;
  if (opened.kind === "pack" && context.visit?.offer(opened.pack)) return;
  if (opened.kind === "board" && context.visit?.offer(packOf("", [opened.board]))) return;
  switch (opened.kind) {
    case "replay":
      context.watch(opened.replay);
      break;
    case "profile":
      importProfile(context, opened.text);
      break;
    case "daily":
      context.goHome();
      openDaily(context);
      break;
    case "challenge":
      context.goHome();
      context.push(() => challengeMenu(context, opened.challenge));
      break;
    case "room":
      openRoom(context, opened.name);
      break;
    case "recovery":
      openRecovery(context, opened.code);
      break;
    case "editor":
      openEditor(context);
      break;
    case "pack": {
      const pack = profile.packs.adopt(opened.pack, opened.source);
      context.goHome();
      context.push(() => packMap(context, pack));
      if (opened.cut) context.notify(PACKS.cut(MOST_PACK_LEVELS));
      break;
    }
    case "board": {
      const { board, deal } = opened;
      if ("tiles" in board && !board.tiles.some(Boolean)) throw new FormatError(OPENING.noTiles);
      context.playBoard(customRequest(board.mode, host.unique()), board, deal, opened);
      if (opened.wrapInferred) context.notify(OPENING.wraps());
      if (!isLevel(board) || isContest(board)) break;
      const flaw = flawOf(board);
      if (flaw) context.push(() => flawMenu(context, flawSentence(board, flaw)));
    }
  }
}

function importProfile(context: MenuContext, text: string): void {
  const { profile } = context;
  const imported = profile.import(text);
  context.refresh();
  profile.afterSaving(() => context.notify(profile.saved ? importedLine(imported) : IMPORTED_UNSAVED));
}

function flawMenu(context: MenuContext, flaw: string): Menu {
  const items = [{ label: OPENING.anyway, choose: () => context.back() }];
  return page(context, { title: OPENING.flawed, text: [flaw], items, last: homeItem(context) });
}
