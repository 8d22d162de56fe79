import type { LayingScene, TurningScene } from "../game/scene.ts";
import { distanceOf, fuseLeft } from "../laying/state.ts";
import { duration, points } from "../messages/figures.ts";
import { secondsOf } from "../pipes/ticks.ts";
import { tileCount } from "../turning/water.ts";
import type { Meter, Status } from "./status.ts";

/** The numbers over the board, the same for a game and for its replay. */
type Readout = Pick<Status, "stats" | "meter">;

export function layingReadout(scene: LayingScene, level: number, score: number): Readout {
  const stats = [
    { label: "Level", value: String(level) },
    { label: "Score", value: points(score) },
  ];
  return { stats, meter: layingMeter(scene) };
}

function layingMeter({ game, fuse, outlook }: LayingScene): Meter {
  const { target } = game.level;
  const joined = `${outlook.length} of ${target} joined`;
  if (fuse !== undefined) {
    return { kind: "fuse", label: `Fuse ${Math.ceil(secondsOf(fuseLeft(game) ?? 0))} s`, text: joined, fraction: fuse };
  }
  const distance = distanceOf(game);
  return {
    kind: game.cleared ? "cleared" : "pipe",
    label: game.cleared ? "Cleared" : "Pipe",
    text: game.phase === "waiting" ? joined : `${distance} of ${target}`,
    fraction: Math.min(1, distance / target),
    planned: Math.min(1, outlook.length / target),
  };
}

export function turningReadout({ game, board, water }: TurningScene, par?: string, hideClock = false): Readout {
  const stats = [
    ...(hideClock ? [] : [{ label: "Time", value: duration(game.tick) }]),
    { label: "Moves", value: String(game.moves) },
  ];
  if (par) stats.push({ label: "Par", value: par });
  if (board.mode === "net") {
    stats.push(
      { label: "Wet", value: `${water.count}/${tileCount(board)}` },
      { label: "Locked", value: String(game.locked.reduce((sum, lock) => sum + lock, 0)) },
    );
  }
  return { stats };
}
