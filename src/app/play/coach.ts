import type { Plan } from "../../laying/bot/plan.ts";
import type { Passage } from "../../laying/flow.ts";
import { tipFor } from "../../laying/guide.ts";
import type { LayingGame } from "../../laying/state.ts";
import { outlookOf } from "../../laying/water.ts";
import { squarePlace } from "../../messages/names.ts";
import { HEARD, PROMPTS } from "../../messages/prompts.ts";
import type { Square } from "../../pipes/grid.ts";
import { inPart } from "../services/parts.ts";

const bot = inPart("bot", () => import("../../laying/bot/bot.ts"));

/** The bot, looking over a player's shoulder. `chosen` is the queue that the player is set to lay from. */
export class Coach {
  on = false;
  /** What it would do next. There is no plan once it would let the water go. */
  plan?: Plan;

  consult(game: LayingGame): void {
    this.plan = this.on ? bot().advise(game, this.plan?.route) : undefined;
  }

  prompt(game: LayingGame, chosen: number): string | undefined {
    if (!this.on) return undefined;
    return this.plan ? PROMPTS.coach(this.plan.queue !== chosen) : PROMPTS.coachIsDone(game);
  }

  /** The same for a screen reader, which cannot see the mark. */
  news(game: LayingGame, chosen: number): string | undefined {
    if (this.plan) return HEARD.advice(squarePlace(game.grid, this.plan.square), this.plan.queue !== chosen);
    return game.phase === "waiting" ? this.prompt(game, chosen) : undefined;
  }
}

/** What a newcomer is told to do next, and the square to do it on. */
export interface Guidance {
  readonly prompt: string;
  readonly beacon?: Square;
  /** The way from the line's end to a beacon that lies ahead of it. */
  readonly route?: readonly Passage[];
}

/** Every frame asks, and the answer changes only with a command, or as the water starts or enters a pipe. */
const known = new WeakMap<LayingGame["pieces"], Pick<LayingGame, "wet" | "phase" | "fast"> & { guidance?: Guidance }>();

/** What a first game says next. It follows from the board alone, so a player can never be out of step with it. */
export function guidanceFor(game: LayingGame): Guidance | undefined {
  const { pieces, wet, phase, fast } = game;
  const last = known.get(pieces);
  if (last?.wet === wet && last.phase === phase && last.fast === fast) return last.guidance;
  const guidance = workOut(game);
  known.set(pieces, { wet, phase, fast, guidance });
  return guidance;
}

function workOut(game: LayingGame): Guidance | undefined {
  const more = game.level.target - outlookOf(game).length;
  if (more <= 0) return { prompt: PROMPTS.enough(game) };
  const tip = tipFor(game);
  return tip && { prompt: PROMPTS.tip(tip.why, more), beacon: tip.square, route: tip.route };
}
