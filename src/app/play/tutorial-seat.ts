import { tutorialStep } from "../../catalog/tutorial.ts";
import type { Command } from "../../game/families.ts";
import { layOnMark, TUTORIAL } from "../../messages/tutorial.ts";
import type { Action } from "../controls/keys.ts";
import type { Guidance } from "./coach.ts";
import { LayingSeat } from "./laying-seat.ts";
import type { SeatStatus } from "./seat.ts";
import { type Button, paceButton } from "./status.ts";

/** Someone taking the first steps. Only the move that is asked for is made, so that every prompt stays true. */
export class TutorialSeat extends LayingSeat {
  override readonly extras = [];

  private get step() {
    return tutorialStep(this.game.level, this.game.laid);
  }

  protected override get guidance(): Guidance | undefined {
    const { step, game } = this;
    if (this.over) return undefined;
    if (!step) return { prompt: game.phase === "waiting" ? TUTORIAL.release : TUTORIAL.flowing };
    const { controls } = this.services;
    return {
      prompt: TUTORIAL.step(step.topic, layOnMark(controls.device, controls.labelIn("laying", "use"))),
      beacon: step.square,
      route: step.route,
    };
  }

  protected override perform(action: Action): boolean {
    return action !== "hint" && action !== "explain" && super.perform(action);
  }

  protected override command(command: Command): void {
    const { step } = this;
    const asked = command.type === "lay" ? command.square === step?.square : !step;
    if (asked) super.command(command);
    else if (step) this.services.notices.add(TUTORIAL.elsewhere(this.cursor?.by === "keys"));
  }

  override status(): SeatStatus {
    const { step, game } = this;
    const status = super.status();
    const buttons: Button[] = [
      { action: "back", label: TUTORIAL.skip },
      { ...paceButton(game), main: true, disabled: step !== undefined || this.over },
    ];
    // It has no level number, and its multiplier is explained at the end.
    return { ...status, stats: status.stats.slice(1, 2), buttons };
  }
}
