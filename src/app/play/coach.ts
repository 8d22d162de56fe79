import type { Plan } from "../../laying/bot/plan.ts";
import type { LayingGame } from "../../laying/state.ts";
import { squarePlace } from "../../messages/names.ts";
import { HEARD, PROMPTS } from "../../messages/prompts.ts";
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
