import { Match } from "../../game/match.ts";
import type { Replay } from "../../game/replay.ts";
import { layingIn } from "../../game/scene.ts";
import { capitalised, resultLine } from "../../messages/figures.ts";
import { SHARE } from "../../messages/sharing.ts";
import type { MenuContext } from "./context.ts";
import { reportSaving } from "./items.ts";
import type { Item } from "./menu.ts";

const NAME = "spillway-game";

/** Only a finished game has one. A picture of a paused game would be a way to study it with the clock stopped. */
export function pictureItems(context: MenuContext, replay: Replay): Item[] {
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
