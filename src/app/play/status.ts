import type { LayingScene } from "../../game/scene.ts";
import { lineOf } from "../../laying/line.ts";
import { distanceOf, fuseLeft, type LayingGame } from "../../laying/state.ts";
import { tidinessOf, tidyTenths } from "../../laying/tidiness.ts";
import { points } from "../../messages/figures.ts";
import { multiplier } from "../../messages/laying.ts";
import { BUTTONS, READOUT } from "../../messages/prompts.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import type { Action } from "../controls/keys.ts";
import type { Scoreboard } from "./scoreboard.ts";

/** Everything round the board, as words and numbers. */
export interface Status {
  readonly title: string;
  readonly stats: readonly Stat[];
  readonly meter?: Meter;
  /** Only a game for two has one. */
  readonly scoreboard?: Scoreboard;
  /** One line of advice or news. */
  readonly prompt: string;
  /** The working of "How it works". */
  readonly working?: readonly string[];
  readonly buttons: readonly Button[];
  readonly assisted: boolean;
}

export interface Stat {
  readonly label: string;
  readonly value: string;
  /** A ghost's is labelled with whatever name its sender typed. */
  readonly ghost?: boolean;
}

export interface Meter {
  readonly kind: "fuse" | "pipe" | "cleared" | "replay";
  readonly label: string;
  readonly text: string;
  readonly fraction: number;
  /** How far the dry pipe already joined would take it. */
  readonly planned?: number;
}

export interface Button {
  readonly action: Action;
  readonly label: string;
  /** What it would do now, if that changes as the game goes on. */
  readonly sense?: string;
  /** It has the big place, and stands out as the one that the player wants next, unless it is `quiet`. */
  readonly main?: boolean;
  readonly quiet?: boolean;
  /** Few players want it, so a face may keep it one press away. */
  readonly rare?: boolean;
  /** For a button that stays down. */
  readonly on?: boolean;
  readonly disabled?: boolean;
}

/** Two presses on a button mean the same only if this is the same for both. */
export function stateOf({ action, sense, on }: Button): string {
  return [action, sense, on].join();
}

/** The button that releases the water, and after that changes its pace. */
export function paceButton({ phase, fast, level }: LayingGame): Button {
  const sense = phase === "waiting" ? "release" : fast ? "slower" : "faster";
  return {
    action: "enter",
    sense,
    label: sense === "faster" ? BUTTONS.faster(level.tuning.fastSpeed) : BUTTONS[sense],
  };
}

/** The figures over a level's board, the same for a game and for its replay. */
export function layingReadout(scene: LayingScene, level: number, score: number): Pick<Status, "stats" | "meter"> {
  const { game } = scene;
  const stats = [
    { label: READOUT.level, value: game.level.drop ? READOUT.bonus : String(level) },
    { label: READOUT.score, value: points(score) },
  ];
  if ((game.level.tuning.tidyMost ?? 1) > 1) {
    const tidiness = tidinessOf(game, game.stop ? game.wet : lineOf(game, game.head).wet);
    stats.push({ label: READOUT.tidy, value: multiplier(tidyTenths(game.level, tidiness)) });
  }
  return { stats, meter: layingMeter(scene) };
}

function layingMeter({ game, fuse, outlook }: LayingScene): Meter {
  // A bonus round has no target, so its meter is the water's way along the pipe that is joined.
  const target = game.level.drop ? undefined : game.level.target;
  const joined = READOUT.joined(outlook.length, target);
  if (fuse !== undefined) {
    return {
      kind: "fuse",
      label: READOUT.fuse(Math.ceil(secondsOf(fuseLeft(game) ?? 0))),
      text: joined,
      fraction: fuse,
    };
  }
  const distance = distanceOf(game);
  const whole = target ?? Math.max(1, outlook.length);
  return {
    kind: game.cleared ? "cleared" : "pipe",
    label: game.cleared && target ? READOUT.cleared : READOUT.pipe,
    text: game.phase === "waiting" ? joined : READOUT.filled(distance, target),
    fraction: Math.min(1, distance / whole),
    planned: Math.min(1, outlook.length / whole),
  };
}
