import { passageOf, sidesWetBy } from "../laying/flow.ts";
import { startLaying } from "../laying/game.ts";
import { PIPES } from "../laying/piece.ts";
import { countInTray, laidOn, type RouteBoard, withAllFixed } from "../laying/route/board.ts";
import {
  advanceRoute,
  applyRoute,
  type RouteCommand,
  type RouteEvent,
  type RouteGame,
  startRoute,
} from "../laying/route/game.ts";
import { RUSH_TUNING } from "../laying/tuning.ts";
import { type CommandForm, MORE, PUZZLE, type Rules } from "./rules.ts";
import { type LayingScene, layingScene, type RouteView } from "./scene.ts";

const COMMANDS: Record<RouteCommand["type"], CommandForm> = {
  place: { letter: "P", onSquare: true, details: [MORE, { field: "mask", values: PIPES }] },
  lift: { letter: "I", onSquare: true, details: [MORE] },
  undo: { letter: "U" },
  redo: { letter: "Y" },
  restart: { letter: "X" },
};

export type RouteScene = LayingScene & { readonly puzzle: RouteView };

export const ROUTE_RULES: Rules<RouteBoard, RouteGame, RouteCommand, RouteEvent, RouteScene> = {
  ...PUZZLE,
  commands: COMMANDS,
  start: startRoute,
  apply: applyRoute,
  advance: advanceRoute,
  progress({ board, solved }) {
    // Right or wrong, a piece counts once it is laid. The last step is for having them all right.
    const laid = laidOn(board).length;
    return solved ? 1 : laid / (laid + board.tray.length + 1);
  },
  board: ({ board, solved }) => (solved ? withAllFixed(board) : board),
  view: (game) => routeScene(game),
};

/** The faces redraw only when a scene's lists are new ones, so each board is staged once, dry and full. */
const staged = new WeakMap<RouteBoard, { dry: LayingScene; tray: RouteView["tray"]; full?: LayingScene }>();

/**
 * A Route game as a laying board, so that both faces draw it as they draw any other. `flowed` is how far the water
 * has run, from 0 to 1, and `board` is what to show in place of the game's own.
 */
export function routeScene(game: RouteGame, flowed = Number(game.solved), board = game.board): RouteScene {
  const stage = staged.get(board) ?? { dry: dryScene(board), tray: slotsOf(board, game.board) };
  staged.set(board, stage);
  if (flowed >= 1) stage.full ??= withWater(stage.dry, 1);
  const scene = flowed <= 0 ? stage.dry : (flowed >= 1 && stage.full) || withWater(stage.dry, flowed);
  return { ...scene, puzzle: { game, tray: stage.tray } };
}

function slotsOf({ tray }: RouteBoard, played: RouteBoard): RouteView["tray"] {
  const shapes = new Set([...played.tray, ...laidOn(played).map(({ mask }) => mask)]);
  return PIPES.filter((mask) => shapes.has(mask)).map((mask) => ({ mask, left: countInTray(tray, mask) }));
}

function dryScene({ grid, pieces }: RouteBoard): LayingScene {
  const level = { mode: "campaign", grid, pieces, target: 2 * pieces.length, pace: 1, tuning: RUSH_TUNING } as const;
  return layingScene({ ...startLaying(level, 0), queues: [] }, 0);
}

function withWater(dry: LayingScene, flowed: number): LayingScene {
  const { game, outlook } = dry;
  const passages = [game.head, ...outlook.path.map(passageOf)];
  const reached = flowed * passages.length;
  const at = Math.min(Math.floor(reached), passages.length - 1);
  const wet = [...game.wet];
  for (const passage of passages.slice(0, at + 1)) wet[passage.square] |= sidesWetBy(passage);
  const running = { wet, head: { ...game.head, ...passages[at] }, filled: passages.slice(0, Math.floor(reached)) };
  const end =
    flowed < 1 ? ({ phase: "flowing" } as const) : ({ phase: "over", cleared: true, stop: outlook.stop } as const);
  return { ...dry, game: { ...game, ...running, ...end }, headFill: reached - at };
}
