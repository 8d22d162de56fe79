import type { Puzzle } from "../turning/board.ts";
import {
  advanceTurning,
  applyTurning,
  startTurning,
  type TurningCommand,
  type TurningEvent,
  type TurningGame,
} from "../turning/game.ts";
import { MARKS } from "../turning/marks.ts";
import { DRY, wetting } from "../turning/water.ts";
import { type CommandForm, MORE, PUZZLE, type Rules } from "./rules.ts";
import { type TurningScene, turningScene } from "./scene.ts";

const STEPS = { field: "steps", values: [1, 2, 3, 4, 5, 6, 7] };
const SIDE = { field: "side", values: [1, 2, 4, 8, 16, 32, 64, 128] };

const COMMANDS: Record<TurningCommand["type"], CommandForm> = {
  turn: { letter: "T", onSquare: true },
  back: { letter: "B", onSquare: true },
  source: { letter: "S", onSquare: true },
  lock: { letter: "K", onSquare: true },
  drag: { letter: "D", onSquare: true },
  spin: { letter: "W", onSquare: true, details: [MORE, STEPS] },
  mark: { letter: "M", onSquare: true, details: [MORE, SIDE, { field: "mark", values: MARKS }] },
  undo: { letter: "U" },
  redo: { letter: "Y" },
  restart: { letter: "X" },
  checkpoint: { letter: "C" },
  return: { letter: "R" },
};

export const TURNING_RULES: Rules<Puzzle, TurningGame, TurningCommand, TurningEvent, TurningScene> = {
  ...PUZZLE,
  commands: COMMANDS,
  start: startTurning,
  apply: applyTurning,
  advance: advanceTurning,
  progress({ board, source, solved }) {
    if (solved) return 1;
    // In Tap it is how far down the water has come, and in Net how many tiles it reaches.
    const { distance, count } = wetting(board, source);
    const { width, height } = board.grid;
    if (board.mode === "tap")
      return Math.ceil((distance.findLastIndex((steps) => steps !== DRY) + 1) / width) / (height + 1);
    return count / (board.tiles.filter(Boolean).length + 1);
  },
  board: ({ board }) => board,
  view: (game) => turningScene(game),
};
