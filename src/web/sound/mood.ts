import type { Scene } from "../../game/scene.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Mood } from "./arrangement.ts";

/** Earlier than the board's own alarm, so that the player hears trouble while there is still time to mend it. */
const URGENT_TICKS = ticksOf(5);

/** The music that suits a board, or a menu if there is none. A game's end has none, to leave room for its own sounds. */
export function moodOf(scene: Scene | undefined): Mood | undefined {
  if (!scene) return "calm";
  if (scene.family === "turning") return scene.game.solved ? undefined : "calm";
  const { game, outlook } = scene;
  if (game.phase !== "flowing") return game.phase === "waiting" ? "calm" : undefined;
  return outlook.stop.end !== "drain" && outlook.ticksLeft < URGENT_TICKS ? "urgent" : "flowing";
}
