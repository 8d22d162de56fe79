import type { DuelGame } from "../laying/duel/state.ts";
import type { Passage, Step, Stop } from "../laying/flow.ts";
import { hasDrain } from "../laying/level.ts";
import type { Placing } from "../laying/route/board.ts";
import type { RouteGame } from "../laying/route/game.ts";
import type { RouteStep } from "../laying/route/hint.ts";
import { fuseLeft, type LayingGame } from "../laying/state.ts";
import { type Outlook, outlookOf, speedOf } from "../laying/water.ts";
import type { Exclusive } from "../pipes/exclusive.ts";
import type { Grid, Square } from "../pipes/grid.ts";
import type { Mask } from "../pipes/side.ts";
import { ticksOf } from "../pipes/ticks.ts";
import type { Puzzle } from "../turning/board.ts";
import type { TurningGame } from "../turning/game.ts";
import type { ShownStep } from "../turning/hint.ts";
import type { Marks, TileSide } from "../turning/marks.ts";
import { clashesOf, faultsOf, ownFaults } from "../turning/net/faults.ts";
import { type Wetting, wetting } from "../turning/water.ts";

/** All that a face needs to draw the board, and nothing that it must work out by a rule. */
export type Scene = Exclusive<LayingScene | TurningScene>;

export interface Cursor {
  readonly square: Square;
  readonly by: "keys" | "pointer";
}

export interface LayingScene {
  readonly family: "laying";
  readonly game: LayingGame;
  /** How full the head's passage is, from 0 to 1. */
  readonly headFill: number;
  /** How much of a burning fuse is left, from 1 to 0. */
  readonly fuse?: number;
  readonly outlook: Outlook;
  /** Rises from 0 to 1 over the last moments before a leak. */
  readonly alarm: number;
  readonly cursor?: Cursor;
  /** Of two queues, the one that a press lays from. */
  readonly chosen?: number;
  /** Whether the next piece could be laid at the cursor. */
  readonly ghost?: boolean;
  /** A square that a first game's prompt is pointing at. */
  readonly beacon?: Square;
  /** The way to a beacon that lies ahead of the line. */
  readonly route?: readonly Passage[];
  readonly coach?: { readonly square: Square; readonly route: readonly Passage[] };
  /** In "How it works", the decision on show. `game` is then the game as it would stand at that moment. */
  readonly step?: Step;
  /** Where there are several, the seat whose board, cursor and queue these are. */
  readonly seat?: number;
  /** Where that seat shows, and in which colour. Whoever is looking has corner 0. */
  readonly corner?: number;
  /** In a duel: the rocks on their way, each with the share of its warning that is left. */
  readonly rocks?: readonly { readonly square: Square; readonly left: number }[];
  /** In a duel: the loose pipes that are about to rust away, each with how far gone it is, up to 1. */
  readonly rusting?: readonly { readonly square: Square; readonly gone: number }[];
  /** In a duel: where the water spouts on the board that has taken the round. */
  readonly spout?: Stop;
  /** In a duel, on the first board only: the whole match, and the other boards in the order of their seats. */
  readonly duel?: DuelGame;
  readonly rivals?: readonly LayingScene[];
  /** On one board for two, the same board with the other seat's cursor and queue. */
  readonly partner?: LayingScene;
  /** Whether the board is being drawn and not played. */
  readonly editing?: boolean;
  /** A way for the water to go, drawn over the board. */
  readonly line?: readonly Passage[];
  /** In Route, which has a tray in place of a queue. `game` then only stands in for the puzzle, to draw its board by. */
  readonly puzzle?: RouteView;
}

export interface RouteView {
  readonly game: RouteGame;
  /** A slot for each shape that the puzzle has, with how many of it are left to lay. */
  readonly tray: readonly { readonly mask: Mask; readonly left: number }[];
  /** The shape that has been picked from the tray. */
  readonly held?: Mask;
  /** The squares of a line that is being drawn, and the pieces for it that the tray does not have. */
  readonly drawn?: readonly Square[];
  readonly lacking?: readonly Placing[];
  readonly hint?: RouteStep;
  /** Squares that are in the way of a solution. */
  readonly mistakes?: readonly Square[];
}

/** The piece that a step of Route's hint shows on its square, or 0, and whether it is shown to fail. */
export function findingOf(step: RouteStep): { readonly mask: Mask; readonly fails: boolean } {
  if (step.why === "gap") return { mask: step.choices.length === 1 ? step.choices[0] : 0, fails: false };
  return { mask: step.mask, fails: step.why === "fails" || step.why === "refuted" || step.why === "wrong" };
}

/** What a click or a tap does to a tile. */
export type Tool = "turn" | "lock" | "mark" | "join" | "source";

export interface TurningScene {
  readonly family: "turning";
  readonly game: TurningGame;
  /** The board to draw: the game's own, or its solution while that is shown. */
  readonly board: Puzzle;
  readonly water: Wetting;
  /** Each Net tile's LOOP and ISLAND flags, for the faults that the player has made. */
  readonly faults?: Readonly<Uint8Array>;
  /** Each locked Net tile's sides that contradict the border or another locked tile. */
  readonly clashes?: Readonly<Uint8Array>;
  /** The player's marks, while the board is theirs and unsolved. */
  readonly marks?: Marks;
  /** Each tile's group's colour, if groups are to have colours. */
  readonly hues?: Readonly<Uint8Array>;
  /** How far a wrapping board's view has been moved round, in columns and rows. */
  readonly shift: readonly [dx: number, dy: number];
  readonly cursor?: Cursor;
  readonly tool?: Tool;
  /** Whether the board is being drawn and not played, so that its holes can be reached too. */
  readonly editing?: boolean;
  readonly hint?: ShownStep;
  /** The tiles that a lesson is about, while any is wrong. */
  readonly taught?: readonly Square[];
  readonly mistakes?: readonly Square[];
  readonly wrongMarks?: readonly TileSide[];
  /** The edge of the cursor's tile that the keys would mark. */
  readonly edge?: TileSide;
}

/** The scene, if pipe is laid in it. */
export function layingIn(scene: Scene | undefined): LayingScene | undefined {
  return scene?.family === "laying" ? scene : undefined;
}

/** Each seat's part of a scene, by corner. */
export function cornersOf(scene: LayingScene): LayingScene[] {
  return [scene, ...(scene.rivals ?? []), ...(scene.partner ? [scene.partner] : [])];
}

/** In a duel for two, the other board. */
export function oppositeOf(scene: Scene | undefined): LayingScene | undefined {
  const rivals = layingIn(scene)?.rivals;
  return rivals?.length === 1 ? rivals[0] : undefined;
}

/** Where a seat shows. */
export function cornerOf(scene: Scene | undefined, seat: number): number {
  const laying = layingIn(scene);
  return Math.max(0, laying ? cornersOf(laying).findIndex((board) => board.seat === seat) : 0);
}

/** The piece that a press would lay. */
export function nextPiece({ game, chosen = 0, puzzle }: LayingScene): Mask {
  return puzzle ? (puzzle.held ?? 0) : game.queues[chosen][0];
}

export function isOver(scene: Scene): boolean {
  return scene.family === "laying" ? scene.game.phase === "over" : scene.game.solved;
}

export function gridOf(scene: Scene): Grid {
  return scene.family === "laying" ? scene.game.grid : scene.board.grid;
}

const ALARM_TICKS = ticksOf(3);

/** `fraction` is how far it is to the next tick. */
export function layingScene(game: LayingGame, fraction: number): LayingScene {
  const { head, level, phase } = game;
  const outlook = outlookOf(game);
  const progress = head.progress + (phase === "flowing" ? fraction * speedOf(game) : 0);
  const leaking = phase !== "over" && outlook.stop.end !== "drain";
  return {
    family: "laying",
    game,
    headFill: Math.min(1, progress / head.span),
    fuse: phase === "waiting" && level.fuse ? ((fuseLeft(game) ?? 0) - fraction) / level.fuse : undefined,
    outlook,
    alarm: leaking ? Math.max(0, 1 - outlook.ticksLeft / ALARM_TICKS) : 0,
  };
}

/** Exploring a big board is too slow to do every frame, and what is found changes only on a move. */
const explored = new WeakMap<Puzzle, { source: Square; water: Wetting; faults?: Uint8Array }>();
const warned = new WeakMap<Puzzle, { locked: Readonly<Uint8Array>; faults: Uint8Array; clashes: Uint8Array }>();

export function turningScene(game: TurningGame, board = game.board): TurningScene {
  const { source, locked } = game;
  let known = explored.get(board);
  if (known?.source !== source) {
    known = { source, water: wetting(board, source), faults: board.mode === "net" ? faultsOf(board) : undefined };
    explored.set(board, known);
  }
  const scene = { family: "turning", game, board, water: known.water, shift: [0, 0] } as const;
  if (!known.faults || board !== game.board || game.solved) return scene;
  let warnings = warned.get(board);
  if (warnings?.locked !== locked) {
    warnings = { locked, faults: ownFaults(game, known.faults), clashes: clashesOf(game) };
    warned.set(board, warnings);
  }
  return { ...scene, faults: warnings.faults, clashes: warnings.clashes, marks: game.marks };
}

/** Whether the level will end as a win even if nothing more is laid. The end of such a line is no danger. */
export function endsWell({ game: { level, cleared }, outlook }: LayingScene): boolean {
  if (cleared || level.drop) return true;
  return outlook.length >= level.target && (!hasDrain(level) || outlook.stop.end === "drain");
}
