import { step } from "../laying/flow.ts";
import { applyLaying } from "../laying/game.ts";
import type { Outlook } from "../laying/outlook.ts";
import { outlookOf } from "../laying/outlook.ts";
import type { LayingGame } from "../laying/state.ts";
import type { Square } from "../pipes/grid.ts";

export interface Lesson {
  readonly prompt: string;
  readonly beacon?: Square;
}

/** What a first game says next. It follows from the board alone, so a player can never be out of step with it. */
export function lessonFor(game: LayingGame, { stop, length }: Outlook): Lesson {
  const { target } = game.level;
  if (length >= target && stop.end !== "empty") return enough(game);
  if (stop.end !== "empty" && stop.end !== "mismatch") {
    return { prompt: "The line runs into a dead end. Lay over its last pipe to turn it.", beacon: stop.from.square };
  }
  if (length >= target) return enough(game);

  const tried = applyLaying(game, { type: "lay", square: stop.square }).game;
  const fits = !step(tried, stop.from).end && ["empty", "mismatch", "drain"].includes(outlookOf(tried).stop.end);
  if (!fits) return { prompt: "The next piece is no use here. Park it on any other square." };
  const prompt =
    length === 0
      ? "The next piece fits the source. Lay it on the marked square."
      : `This one fits too. ${target - length} more to join before the water comes.`;
  return { prompt, beacon: stop.square };
}

function enough({ phase }: LayingGame): Lesson {
  return {
    prompt:
      phase === "waiting"
        ? "Long enough! Release the water early for points, or build on."
        : "Long enough! Build on for more, or go faster for double points.",
  };
}
