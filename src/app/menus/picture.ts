import { Recording } from "../../game/recording.ts";
import type { Replay } from "../../game/replay.ts";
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
    const { rules, game, title, result, assisted } = Recording.from(replay);
    const scene = rules.scene(game, 0);
    const scenes = scene.family === "laying" && scene.opposite ? [scene, scene.opposite] : [scene];
    const lines = [capitalised(resultLine(replay.mode, result, assisted))];
    return context.host.savePicture(NAME, scenes, { title, lines });
  };
  const [label, detail] = SHARE.picture;
  return [{ label, detail, choose: () => reportSaving(context, NAME, save) }];
}
