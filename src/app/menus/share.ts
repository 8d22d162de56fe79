import type { Request } from "../../catalog/request.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import { Match } from "../../game/match.ts";
import type { Replay } from "../../game/replay.ts";
import { layingIn } from "../../game/scene.ts";
import { CHALLENGE } from "../../messages/challenge.ts";
import { capitalised, resultLine } from "../../messages/figures.ts";
import { SHARE } from "../../messages/sharing.ts";
import { canBeRaced, sendMenu } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { reportSaving, saveItem, share } from "./copying.ts";
import { editCopyItem } from "./editor.ts";
import { link, type Maybe } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";
import { printBoardItem } from "./printing.ts";

const NAME = "spillway-game";

/** Only a finished game has one. A picture of a paused game would be a way to study it with the clock stopped. */
function pictureItem(context: MenuContext, replay: Replay): Maybe<Item> {
  const save = () => {
    const match = Match.from(replay);
    const scene = match.view();
    const scenes = [scene, ...(layingIn(scene)?.rivals ?? [])];
    const lines = [capitalised(resultLine(replay.mode, match.result(0), match.assisted))];
    return context.host.savePicture(NAME, scenes, { title: replay.title, lines });
  };
  const choose = () => reportSaving(context, NAME, save);
  return replay.result.outcome !== "unfinished" && { ...SHARE.picture, choose };
}

/** Watch, Save and Share, for any game that has a replay. */
export function replayItems(context: MenuContext, replay: () => Replay, finished?: Request): Item[] {
  return [
    { label: SHARE.watch, choose: () => context.watch(replay()) },
    saveItem(context, SHARE.save, "spillway-replay.json", () => writeReplay(replay())),
    shareItem(context, replay, finished),
  ];
}

/** Given what was asked for of a `finished` game, it offers a challenge too. */
export function shareItem(context: MenuContext, replay: () => Replay, finished?: Request): Item {
  return link(context, SHARE.title, () => shareMenu(context, replay(), finished));
}

function shareMenu(context: MenuContext, replay: Replay, request?: Request): Menu {
  const { board, deal } = replay.rounds[replay.rounds.length - 1];
  const raced = request && canBeRaced({ request, replay }) && { request, replay };
  return page(context, {
    title: SHARE.title,
    items: [
      raced && { ...CHALLENGE.offer, choose: () => context.push(() => sendMenu(context, raced)) },
      { ...SHARE.board, choose: () => share(context, { board, deal }) },
      { ...SHARE.replay, choose: () => share(context, { replay }) },
      pictureItem(context, replay),
      printBoardItem(context, board),
      editCopyItem(context, board),
    ],
  });
}
