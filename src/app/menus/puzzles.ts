import { requestFor } from "../../catalog/boards.ts";
import { PLAY_LIMIT } from "../../formats/parsing/limits.ts";
import { ROUTE_SIZE } from "../../laying/route/board.ts";
import { capitalised, sizeName } from "../../messages/figures.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import {
  branchingLabel,
  NET_REASONING,
  OUTLINE_LABELS,
  ROUTE_REASONING,
  TAP_TILES,
  unusualNet,
  PUZZLE_MENU as WORDS,
  wallsLabel,
} from "../../messages/puzzle-menus.ts";
import { ROUTE } from "../../messages/route-play.ts";
import { TILING_WORDS } from "../../messages/titles.ts";
import { area, type Size } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import { DIFFICULTIES, NET_DIFFICULTIES, NET_SIZE, OUTLINES, TAP_SIZE } from "../../turning/board.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice, link, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { printSheetItems } from "./printing.ts";
import { schoolItem } from "./school.ts";

const size = (width: number, height = width): Size => ({ width, height });

const TAP_SIZES = [size(7, 10), size(12, 6), size(12, 8), TAP_SIZE, size(30, 16)];
const ROUTE_SIZES = [size(5), size(6), ROUTE_SIZE, size(10, 7), size(10), size(12)];
const NET_SIZES = [3, 5, 7, 9, 11, 13, 17, 25, 40, 60, 100].map((side) => size(side));
const NET_SIDES = Array.from({ length: 98 }, (_, index) => index + 3);
const WALLS = [0, 0.1, 0.25, 0.5, 1];
const BRANCHINGS = [0, 0.25, 0.5, 0.75, 1];

/** On some tilings a size stands for more tiles than can be played, so it is cut down until it does not. */
function playableSize({ width, height }: Size, tiling: TilingName, wrap: boolean): Size {
  const fits = meshOf(gridOn(tiling, { width, height }, wrap)).count <= PLAY_LIMIT.side ** 2;
  return fits ? { width, height } : playableSize(size(width - 1, height - 1), tiling, wrap);
}

function difficultyItem<Grade extends string>(all: readonly Grade[], now: Grade, set: (grade: Grade) => void): Item {
  return choice(WORDS.difficulty, all, now, capitalised, set);
}

export function tapMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { tapDifficulty: difficulty, tapSize: size = host.tapSize() ?? TAP_SIZE } = profile.settings;
  return {
    kind: "page",
    title: MODE_NAMES.tap,
    text: [WORDS.tap, TAP_TILES[difficulty]],
    items: [
      { label: WORDS.play, choose: () => context.play(requestFor("tap", host.unique(), { size, difficulty })) },
      choice(WORDS.size, TAP_SIZES, size, sizeName, (tapSize) => profile.change({ tapSize }), area),
      difficultyItem(DIFFICULTIES, difficulty, (tapDifficulty) => profile.change({ tapDifficulty })),
      ...printSheetItems(context, (seed) => requestFor("tap", seed, { size, difficulty })),
      backItem(context),
    ],
  };
}

export function routeMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { routeDifficulty: difficulty, routeSize: size = ROUTE_SIZE } = profile.settings;
  return {
    kind: "page",
    title: MODE_NAMES.route,
    text: [ROUTE.about, ROUTE_REASONING[difficulty]],
    items: [
      { label: WORDS.play, choose: () => context.play(requestFor("route", host.unique(), { size, difficulty })) },
      schoolItem(context, "route"),
      choice(WORDS.size, ROUTE_SIZES, size, sizeName, (routeSize) => profile.change({ routeSize }), area),
      difficultyItem(DIFFICULTIES, difficulty, (routeDifficulty) => profile.change({ routeDifficulty })),
      ...printSheetItems(context, (seed) => requestFor("route", seed, { size, difficulty })),
      backItem(context),
    ],
  };
}

/** The tiling and the size that the player last chose, as far as they can be played here. */
function chosenNet({ profile, host }: MenuContext): { grid: TilingName; size: Size } {
  const { netSize = NET_SIZE, tiling, wrap } = profile.settings;
  const grid = host.tilings.includes(tiling) ? tiling : "square";
  return { grid, size: playableSize(netSize, grid, wrap) };
}

export function netMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { netDifficulty: difficulty, outline, branching, wrap, walls } = profile.settings;
  const { tilings } = host;
  const { grid, size } = chosenNet(context);
  const resize = (chosen: Size) => profile.change({ netSize: chosen });
  const setTiling = (name: TilingName) => profile.change({ tiling: name });
  const order = { size, difficulty, grid, branching, wrap, walls, ...(outline !== "full" && { outline }) };
  return {
    kind: "page",
    title: MODE_NAMES.net,
    text: [`${WORDS.net} ${NET_REASONING[difficulty]}`],
    wide: true,
    items: [
      { label: WORDS.play, choose: () => context.play(requestFor("net", host.unique(), order)) },
      schoolItem(context, "net"),
      { ...choice(WORDS.tiling, tilings, grid, (name) => capitalised(TILING_WORDS[name]), setTiling), tiling: grid },
      choice(WORDS.size, NET_SIZES, size, sizeName, resize, area),
      difficultyItem(NET_DIFFICULTIES, difficulty, (netDifficulty) => profile.change({ netDifficulty })),
      toggle(WORDS.wrap, wrap, (on) => profile.change({ wrap: on })),
      link(context, WORDS.more, moreNetMenu, unusualNet(outline, branching, walls)),
      ...printSheetItems(context, (seed) => requestFor("net", seed, order)),
      backItem(context),
    ],
  };
}

/** The options that few players change. */
function moreNetMenu(context: MenuContext): Menu {
  const { profile } = context;
  const { outline, branching, walls } = profile.settings;
  const { size } = chosenNet(context);
  const resize = (netSize: Size) => profile.change({ netSize });
  return {
    kind: "page",
    title: WORDS.moreNet,
    items: [
      choice(WORDS.width, NET_SIDES, size.width, String, (width) => resize({ ...size, width })),
      choice(WORDS.height, NET_SIDES, size.height, String, (height) => resize({ ...size, height })),
      choice(
        WORDS.outline,
        ["full", ...OUTLINES] as const,
        outline,
        (name) => OUTLINE_LABELS[name],
        (name) => profile.change({ outline: name }),
      ),
      choice(WORDS.branching, BRANCHINGS, branching, branchingLabel, (share) => profile.change({ branching: share })),
      choice(WORDS.walls, WALLS, walls, wallsLabel, (share) => profile.change({ walls: share })),
      backItem(context),
    ],
  };
}
