import { glyphOf } from "../../formats/boards/glyph.ts";
import { BOARD_LIMIT } from "../../formats/parsing/limits.ts";
import { type Board, isLevel } from "../../game/families.ts";
import type { Level } from "../../laying/level.ts";
import { PIPES } from "../../laying/piece.ts";
import { countInTray, inTrayOrder, type RouteBoard } from "../../laying/route/board.ts";
import { FIELDS, KIND_NAMES } from "../../messages/editor.ts";
import { capitalised } from "../../messages/figures.ts";
import { MENU } from "../../messages/menus.ts";
import type { Size } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import { secondsOf, ticksOf } from "../../pipes/ticks.ts";
import { TILING_NAMES } from "../../pipes/tilings.ts";
import type { NetBoard } from "../../turning/board.ts";
import { asKind } from "./blanks.ts";
import { BOARD_KINDS, kindOfBoard } from "./kinds.ts";
import { resizeLevel, resizePuzzle } from "./resize.ts";

/** One setting of a board, for a face to lay out. `set` gives the board with it changed. */
export type Field = { readonly label: string } & (
  | { readonly type: "words"; readonly value: string; readonly most: number; set(value: string): Board }
  | {
      readonly type: "number";
      /** Undefined where the level does without. */
      readonly value: number | undefined;
      readonly range: readonly [least: number, most: number, step: number];
      /** What an empty box means, if it may be empty. */
      readonly unset?: string;
      set(value: number | undefined): Board;
    }
  | { readonly type: "choice"; readonly value: number; readonly names: readonly string[]; set(index: number): Board }
);

export function fieldsOf(board: Board): Field[] {
  const kind = choice(
    FIELDS.kind,
    BOARD_KINDS,
    kindOfBoard(board),
    (name) => KIND_NAMES[name],
    (name) => asKind(board, name),
  );
  if (isLevel(board)) return [kind, ...levelFields(board)];
  if (board.mode === "route") {
    return [
      kind,
      ...sizeFields(board.grid, (size) => resizeLevel(board, size)),
      ...trayFields(board),
      ...titleFields(board),
    ];
  }
  const size = sizeFields(board.grid, (wanted) => resizePuzzle(board, wanted));
  return [kind, ...(board.mode === "net" ? netFields(board, size) : size)];
}

function levelFields(level: Level): Field[] {
  const [name, note] = titleFields(level);
  const { target, fuse, pace, stars, queues = 1 } = level;
  const star = (index: 0 | 1): Field => ({
    ...number(FIELDS.stars[index], stars?.[index], [0, 1e9, 100]),
    unset: FIELDS.none,
    set: (score?: number) => ({ ...level, stars: score === undefined ? undefined : withStar(stars, index, score) }),
  });
  return [
    choice(FIELDS.queues, [1, 2] as const, queues, String, (count) => ({ ...level, queues: count })),
    ...sizeFields(level.grid, (size) => resizeLevel(level, size)),
    {
      ...number(FIELDS.target, target, [1, 2 * level.pieces.length, 1]),
      set: (to = target) => ({ ...level, target: to }),
    },
    {
      ...number(FIELDS.fuse, fuse && seconds(fuse), [0, 3600, 1]),
      unset: MENU.off,
      set: (to?: number) => ({ ...level, fuse: to && ticksOf(to) }),
    },
    {
      ...number(FIELDS.pace, seconds(pace), [0.1, 600, 0.1]),
      set: (to?: number) => ({ ...level, pace: to ? ticksOf(to) : pace }),
    },
    name,
    star(0),
    star(1),
    note,
  ];
}

function titleFields(board: Level | RouteBoard): Field[] {
  return [
    { type: "words", label: FIELDS.name, value: board.name ?? "", most: 80, set: (name) => ({ ...board, name }) },
    { type: "words", label: FIELDS.note, value: board.note ?? "", most: 240, set: (note) => ({ ...board, note }) },
  ];
}

function trayFields(board: RouteBoard): Field[] {
  return PIPES.map((mask) => ({
    type: "number",
    label: FIELDS.inTray(glyphOf(mask)),
    value: countInTray(board.tray, mask),
    range: [0, board.pieces.length, 1],
    set: (count = 0) => ({
      ...board,
      tray: inTrayOrder([...board.tray.filter((other) => other !== mask), ...Array(count).fill(mask)]),
    }),
  }));
}

/** The other star gives way, so that the third never costs less than the second. */
function withStar(stars: Level["stars"], index: 0 | 1, score: number): [number, number] {
  const [second, third] = stars ?? [score, score];
  return index === 0 ? [score, Math.max(score, third)] : [Math.min(second, score), score];
}

function netFields(board: NetBoard, size: Field[]): Field[] {
  const { grid, comment = "" } = board;
  return [
    choice(FIELDS.tiling, TILING_NAMES, grid.tiling ?? "square", capitalised, (tiling) => {
      const tiled = gridOn(tiling, grid, grid.wrap);
      return { ...board, grid: tiled, tiles: new Uint8Array(meshOf(tiled).count) };
    }),
    ...size,
    choice(
      FIELDS.wrap,
      [false, true],
      grid.wrap,
      (on) => (on ? MENU.on : MENU.off),
      (wrap) => resizePuzzle(board, grid, wrap),
    ),
    { type: "words", label: FIELDS.note, value: comment, most: 240, set: (to) => ({ ...board, comment: to }) },
  ];
}

function sizeFields({ width, height }: Size, resize: (size: Size) => Board): Field[] {
  const range = [2, BOARD_LIMIT.side, 1] as const;
  return [
    { ...number(FIELDS.width, width, range), set: (to = width) => resize({ width: to, height }) },
    { ...number(FIELDS.height, height, range), set: (to = height) => resize({ width, height: to }) },
  ];
}

function number(label: string, value: number | undefined, range: readonly [number, number, number]) {
  return { type: "number", label, value, range } as const;
}

function choice<Value>(
  label: string,
  values: readonly Value[],
  now: Value,
  name: (value: Value) => string,
  set: (value: Value) => Board,
): Field {
  return { type: "choice", label, value: values.indexOf(now), names: values.map(name), set: (at) => set(values[at]) };
}

function seconds(ticks: number): number {
  return Math.round(secondsOf(ticks) * 100) / 100;
}
