import type { Passage } from "../../laying/flow.ts";
import { tipFor } from "../../laying/guide.ts";
import type { LayingGame } from "../../laying/state.ts";
import { outlookOf } from "../../laying/water.ts";
import { PROMPTS } from "../../messages/prompts.ts";
import type { Square } from "../../pipes/grid.ts";

export interface Lesson {
  readonly prompt: string;
  readonly beacon?: Square;
  /** The way from the line's end to a beacon that lies ahead of it. */
  readonly route?: readonly Passage[];
}

/** Every frame asks, and the answer changes only with a command, or as the water starts or enters a pipe. */
const known = new WeakMap<LayingGame["pieces"], Pick<LayingGame, "wet" | "phase" | "fast"> & { lesson?: Lesson }>();

/** What a first game says next. It follows from the board alone, so a player can never be out of step with it. */
export function lessonFor(game: LayingGame): Lesson | undefined {
  const { pieces, wet, phase, fast } = game;
  const last = known.get(pieces);
  if (last?.wet === wet && last.phase === phase && last.fast === fast) return last.lesson;
  const lesson = workOut(game);
  known.set(pieces, { wet, phase, fast, lesson });
  return lesson;
}

function workOut(game: LayingGame): Lesson | undefined {
  const more = game.level.target - outlookOf(game).length;
  if (more <= 0) return { prompt: PROMPTS.enough(game) };
  const tip = tipFor(game);
  return tip && { prompt: PROMPTS.tip(tip.why, more), beacon: tip.square, route: tip.route };
}
