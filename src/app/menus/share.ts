import type { Request } from "../../catalog/request.ts";
import type { Shared } from "../../formats/links/link.ts";
import { writeReplay } from "../../formats/saves/replay.ts";
import type { Replay, Round } from "../../game/replay.ts";
import { CHALLENGE } from "../../messages/challenge.ts";
import { SHARE } from "../../messages/sharing.ts";
import { canBeRaced, sendMenu } from "./challenge.ts";
import type { MenuContext } from "./context.ts";
import { share } from "./copying.ts";
import { editCopyItems } from "./edit-copy.ts";
import { backItem, link, saveItem } from "./items.ts";
import type { Item } from "./menu.ts";
import { pictureItems } from "./picture.ts";
import { printBoardItems } from "./printing.ts";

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
