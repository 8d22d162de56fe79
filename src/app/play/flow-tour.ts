import { endsWell, type LayingScene, layingScene } from "../../game/scene.ts";
import { passageOf, type Step, sidesWetBy, traceLevel } from "../../laying/flow.ts";
import type { LayingGame } from "../../laying/state.ts";
import { explainStep, TOUR } from "../../messages/flow-steps.ts";
import { BUTTONS } from "../../messages/prompts.ts";
import type { Square } from "../../pipes/grid.ts";
import type { Action } from "../controls/keys.ts";
import type { FaceState } from "../services/services.ts";
import type { Status } from "./status.ts";

const STEPPING: Partial<Record<Action, number>> = { use: 1, enter: 1, right: 1, down: 1, left: -1, up: -1 };

/** "How it works": a walk through every decision that the water has made or, as the pipe now lies, will make. */
export class FlowTour {
  private readonly steps: readonly Step[];
  private index: number;

  constructor(
    private readonly game: LayingGame,
    private readonly faceState: FaceState,
  ) {
    const { path, stop } = traceLevel({ ...game.level, pieces: game.pieces });
    this.steps = [...path, stop];
    this.index = game.filled.length;
  }

  get working(): string[] {
    return explainStep(this.game, this.steps[this.index], endsWell(layingScene(this.game, 0)), this.faceState.viewTurn);
  }

  /** Where the water is at this step. */
  get square(): Square {
    return this.steps[this.index].from.square;
  }

  /** Returns whether the action was a step. */
  act(action: Action): boolean {
    const by = STEPPING[action];
    if (by && this.steps[this.index + by]) this.index += by;
    return by !== undefined;
  }

  /** The game as it would stand at this step. */
  scene(): LayingScene {
    const { game, steps, index } = this;
    const filled = [steps[0].from, ...steps.slice(0, index).flatMap((step) => (step.end ? [] : [passageOf(step)]))];
    const wet = game.wet.map(() => 0);
    for (const passage of filled) wet[passage.square] |= sidesWetBy(passage);
    const head = { ...steps[index].from, progress: 1, span: 1, slowed: true };
    const then: LayingGame = { ...game, phase: "flowing", fast: false, wet, filled: filled.slice(0, -1), head };
    return { ...layingScene(then, 0), alarm: 0, step: steps[index] };
  }

  status(): Pick<Status, "prompt" | "working" | "buttons"> {
    const { steps, index, working } = this;
    return {
      prompt: TOUR.step(index + 1, steps.length),
      working,
      // As many as in play, so that the way back is the very button that led here.
      buttons: [
        { action: "pause", label: BUTTONS.pause },
        { action: "left", label: TOUR.back, disabled: index === 0 },
        { action: "explain", label: TOUR.leave },
        { action: "enter", label: TOUR.next, main: true, disabled: index === steps.length - 1 },
      ],
    };
  }
}
