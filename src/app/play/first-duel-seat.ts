import { type DuelStep, firstDuelStep } from "../../catalog/first-duel.ts";
import type { Command } from "../../game/families.ts";
import type { LayingScene } from "../../game/scene.ts";
import type { DuelGame } from "../../laying/duel/state.ts";
import { layOnMark, TUTORIAL } from "../../messages/tutorial.ts";
import { FIRST_DUEL } from "../../messages/versus-menus.ts";
import type { Square } from "../../pipes/grid.ts";
import type { SeatStatus } from "./seat.ts";
import { VersusSeat } from "./versus-seat.ts";

/** Someone in their first duel. Time waits for each move that is asked for, and no other is made. */
export class FirstDuelSeat extends VersusSeat {
  private get step(): DuelStep {
    return firstDuelStep(this.match.game as DuelGame);
  }

  override get holdsTime(): boolean {
    return this.step.asks !== undefined;
  }

  protected override command(command: Command): void {
    const { asks } = this.step;
    const { notices } = this.services;
    if (!asks) notices.add(FIRST_DUEL.notYet);
    else if (command.type === asks.type && (command.type !== "lay" || command.square === this.beacon))
      super.command(command);
    else notices.add(asks.type === "fire" ? FIRST_DUEL.fireNow : TUTORIAL.elsewhere(this.cursor?.by === "keys"));
  }

  private get beacon(): Square | undefined {
    const { asks } = this.step;
    return asks?.type === "lay" ? asks.square : undefined;
  }

  override scene(fraction: number): LayingScene {
    return { ...super.scene(this.holdsTime ? 0 : fraction), beacon: this.beacon };
  }

  override status(): SeatStatus {
    const { controls } = this.services;
    const { scoreboard, ...status } = super.status();
    const lay = layOnMark(controls.device, controls.labelIn("laying", "use"));
    const fire = FIRST_DUEL.howToFire(scoreboard?.contenders[0].gauge?.trigger?.key ?? "");
    // Time stands still at the start, and the round's banner would stay over the boards.
    const banner = scoreboard?.banner?.winner === undefined ? undefined : scoreboard.banner;
    return {
      ...status,
      scoreboard: scoreboard && { ...scoreboard, banner },
      prompt: FIRST_DUEL.step(this.step.topic, lay, fire),
      buttons: [{ action: "back", label: TUTORIAL.skip }],
    };
  }
}
