import type { LayingScene, TurningScene } from "../../game/scene.ts";
import { lineOf } from "../../laying/line.ts";
import type { RouteGame } from "../../laying/route/game.ts";
import { distanceOf, fuseLeft } from "../../laying/state.ts";
import { tidinessOf, tidyTenths } from "../../laying/tidiness.ts";
import { duration, points } from "../../messages/figures.ts";
import { multiplier } from "../../messages/laying.ts";
import { READOUT } from "../../messages/prompts.ts";
import { secondsOf } from "../../pipes/ticks.ts";
import { tileCount } from "../../turning/water.ts";
import type { Meter, Status } from "./status.ts";

/** The numbers over the board, the same for a game and for its replay. */
type Readout = Pick<Status, "stats" | "meter">;

export function layingReadout(scene: LayingScene, level: number, score: number): Readout {
  const { game, puzzle } = scene;
  if (puzzle) return routeReadout(puzzle.game);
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

export function routeReadout({ tick, moves, board }: RouteGame, hideClock = false): Readout {
  const stats = [
    { label: READOUT.time, value: duration(tick) },
    { label: READOUT.moves, value: String(moves) },
    { label: READOUT.left, value: String(board.tray.length) },
  ];
  return { stats: stats.slice(hideClock ? 1 : 0) };
}

export function turningReadout({ game, board, water }: TurningScene, par?: string, hideClock = false): Readout {
  const stats = [
    ...(hideClock ? [] : [{ label: READOUT.time, value: duration(game.tick) }]),
    { label: READOUT.moves, value: String(game.moves) },
  ];
  if (par) stats.push({ label: READOUT.par, value: par });
  if (board.mode === "net") {
    stats.push(
      { label: READOUT.wet, value: `${water.count}/${tileCount(board)}` },
      { label: READOUT.locked, value: String(game.locked.reduce((sum, lock) => sum + lock, 0)) },
    );
  }
  return { stats };
}
