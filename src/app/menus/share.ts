import type { Request } from "../../catalog/request.ts";
import type { Shared } from "../../formats/links/link.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import { Match } from "../../game/match.ts";
import type { Replay, Round } from "../../game/replay.ts";
import { layingIn } from "../../game/scene.ts";
import { CHALLENGE } from "../../messages/challenge.ts";
import { capitalised, resultLine } from "../../messages/figures.ts";
import { SHARE } from "../../messages/sharing.ts";
import { canBeRaced, sendMenu } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { share } from "./copying.ts";
import { editCopyItems } from "./edit-copy.ts";
import { backItem, link, reportSaving, saveItem } from "./items.ts";
import type { Item } from "./menu.ts";
import { printBoardItems } from "./printing.ts";

const NAME = "spillway-game";

/** Only a finished game has one. A picture of a paused game would be a way to study it with the clock stopped. */
function pictureItems(context: MenuContext, replay: Replay): Item[] {
  if (replay.result.outcome === "unfinished") return [];
  const save = () => {
    const match = Match.from(replay);
    const scene = match.view();
    const scenes = [scene, ...(layingIn(scene)?.rivals ?? [])];
    const lines = [capitalised(resultLine(replay.mode, match.result(0), match.assisted))];
    return context.host.savePicture(NAME, scenes, { title: replay.title, lines });
  };
  const [label, detail] = SHARE.picture;
  return [{ label, detail, choose: () => reportSaving(context, NAME, save) }];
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
  const offer = (label: string, detail: string, shared: () => Shared): Item => ({
    label,
    detail,
    choose: () => share(context, shared()),
  });
  const [label, detail] = CHALLENGE.offer;
  const challenge = (request: Request) =>
    link(context, label, () => sendMenu(context, { request, replay: replay() }), detail);
  return link(context, SHARE.title, () => ({
    kind: "page",
    title: SHARE.title,
    items: [
      ...(finished && canBeRaced({ request: finished, replay: replay() }) ? [challenge(finished)] : []),
      offer(...SHARE.board, () => {
        const { rounds } = replay();
        const { board, deal } = rounds[rounds.length - 1];
        return { board, deal };
      }),
      offer(...SHARE.replay, () => ({ replay: replay() })),
      ...pictureItems(context, replay()),
      ...printBoardItems(context, (replay().rounds.at(-1) as Round).board),
      ...editCopyItems(context, (replay().rounds.at(-1) as Round).board),
      backItem(context),
    ],
  }));
}
