import { endsWell, type LayingScene, layingScene } from "../../game/scene.ts";
import { passageOf, type Step, sidesWetBy, traceLevel } from "../../laying/flow.ts";
import type { LayingGame } from "../../laying/state.ts";
import { explainStep, plainStep, TOUR } from "../../messages/flow-steps.ts";
import { NOWHERE } from "../../pipes/grid.ts";
import type { Action } from "../controls/keys.ts";
import type { Services } from "../services/services.ts";
import type { Status } from "./status.ts";

const STEPPING: Partial<Record<Action, number>> = { use: 1, enter: 1, right: 1, down: 1, left: -1, up: -1 };

/** "How it works": a walk through every decision that the water has made or, as the pipe now lies, will make. */
export class FlowTour {
  private readonly steps: readonly Step[];
  private index: number;
  /** Whether the bits behind each decision are shown too. */
  private masks = false;

  constructor(
    private readonly game: LayingGame,
    private readonly services: Pick<Services, "faceState" | "outbox">,
  ) {
    const { path, stop } = traceLevel({ ...game.level, pieces: game.pieces });
    this.steps = [...path, stop];
    this.index = Math.min(game.filled.length, path.length);
    this.tell();
  }

  private get working(): string[] {
    const { game, steps, index, services } = this;
    const words = this.masks ? explainStep : plainStep;
    return words(game, steps[index], endsWell(layingScene(game, 0)), services.faceState.viewTurn);
  }

  /** Returns whether the action meant anything here. */
  act(action: Action): boolean {
    const by = STEPPING[action];
    if (action === "hint") this.masks = !this.masks;
    else if (!by) return false;
    else if (this.steps[this.index + by]) this.index += by;
    this.tell();
    return true;
  }

  private tell(): void {
    const { outbox } = this.services;
    outbox.announce(this.working.join(" "));
    outbox.post({ type: "attention", square: this.steps[this.index].from.square });
  }

  /** The game as it would stand at this step. */
  scene(): LayingScene {
    const { game, steps, index } = this;
    const filled = [steps[0].from, ...steps.slice(0, index).flatMap((step) => (step.end ? [] : [passageOf(step)]))];
    const wet = game.wet.map(() => 0);
    for (const passage of filled) wet[passage.square] |= sidesWetBy(passage);
    const head = { ...steps[index].from, progress: 1, span: 1, slowed: true };
    const then: LayingGame = {
      ...game,
      phase: "flowing",
      fast: false,
      wet,
      filled: filled.slice(0, -1),
      head,
      stop: undefined,
    };
    const step = steps[index];
    const shown = this.masks ? { step } : { beacon: step.square === NOWHERE ? undefined : step.square };
    return { ...layingScene(then, 0), alarm: 0, ...shown };
  }

  status(): Pick<Status, "prompt" | "working" | "buttons"> {
    const { steps, index, working } = this;
    return {
      prompt: TOUR.step(index + 1, steps.length, this.masks),
      working,
      buttons: [
        { action: "explain", label: TOUR.leave },
        { action: "left", label: TOUR.back, disabled: index === 0 },
        { action: "hint", label: TOUR.masks, on: this.masks },
        { action: "enter", label: TOUR.next, main: true, disabled: index === steps.length - 1 },
      ],
    };
  }
}
