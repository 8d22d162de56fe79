import { requestFor } from "../../catalog/boards.ts";
import type { Options } from "../../formats/links/options.ts";
import { PLAY_LIMIT, ROUTE_LIMIT } from "../../formats/parsing/limits.ts";
import type { Mode } from "../../game/families.ts";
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
import { clamp } from "../../pipes/clamp.ts";
import { area, type Size } from "../../pipes/grid.ts";
import { gridOn, meshOf } from "../../pipes/mesh.ts";
import type { TilingName } from "../../pipes/tilings.ts";
import type { NetDifficulty } from "../../turning/board.ts";
import { DIFFICULTIES, NET_DIFFICULTIES, NET_SIZE, OUTLINES, TAP_SIZE } from "../../turning/board.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import { choice, link, setting, settingToggle } from "./items.ts";
import type { Menu } from "./menu.ts";
import { type PagePlan, page } from "./pages.ts";
import { printSheetItem } from "./printing.ts";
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

/** A puzzle's menu: a way to play it or print it as it is `ordered`, round the `items` that change the order. */
function puzzleMenu(
  context: MenuContext,
  mode: Mode,
  ordered: Options,
  { items = [], ...plan }: Omit<PagePlan, "title">,
): Menu {
  const play = { label: WORDS.play, choose: () => context.playNew(mode, ordered) };
  const print = printSheetItem(context, (seed) => requestFor(mode, seed, ordered));
  return page(context, { ...plan, title: MODE_NAMES[mode], items: [play, ...items, print] });
}

export function tapMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { tapDifficulty: difficulty, tapSize: size = host.tapSize() ?? TAP_SIZE } = profile.settings;
  const items = [
    choice(WORDS.size, TAP_SIZES, size, sizeName, (tapSize) => profile.change({ tapSize }), area),
    setting(context, "tapDifficulty", WORDS.difficulty, DIFFICULTIES, capitalised),
  ];
  return puzzleMenu(context, "tap", { size, difficulty }, { text: [WORDS.tap, TAP_TILES[difficulty]], items });
}

export function routeMenu(context: MenuContext): Menu {
  const { profile } = context;
  const { routeDifficulty: difficulty, routeSize: size = ROUTE_SIZE } = profile.settings;
  const text = [ROUTE.about, ROUTE_REASONING[difficulty]];
  const items = [
    schoolItem(context, "route"),
    choice(WORDS.size, ROUTE_SIZES, size, sizeName, (routeSize) => profile.change({ routeSize }), area),
    setting(context, "routeDifficulty", WORDS.difficulty, DIFFICULTIES, capitalised),
  ];
  return puzzleMenu(context, "route", { size, difficulty }, { text, items });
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
  const { grid, size } = chosenNet(context);
  const tilingName = (tiling: TilingName) => capitalised(TILING_WORDS[tiling]);
  const ordered = { size, difficulty, grid, branching, wrap, walls, ...(outline !== "full" && { outline }) };
  return puzzleMenu(context, "net", ordered, {
    text: [`${WORDS.net} ${NET_REASONING[difficulty]}`],
    wide: true,
    items: [
      schoolItem(context, "net"),
      { ...choice(WORDS.tiling, host.tilings, grid, tilingName, (tiling) => profile.change({ tiling })), tiling: grid },
      choice(WORDS.size, NET_SIZES, size, sizeName, (netSize) => profile.change({ netSize }), area),
      setting(context, "netDifficulty", WORDS.difficulty, NET_DIFFICULTIES, capitalised),
      settingToggle(context, "wrap", WORDS.wrap),
      link(context, WORDS.more, moreNetMenu, unusualNet(outline, branching, walls)),
    ],
  });
}

/** The options that few players change. */
function moreNetMenu(context: MenuContext): Menu {
  const { size } = chosenNet(context);
  const resize = (netSize: Size) => context.profile.change({ netSize });
  return page(context, {
    title: WORDS.moreNet,
    items: [
      choice(WORDS.width, NET_SIDES, size.width, String, (width) => resize({ ...size, width })),
      choice(WORDS.height, NET_SIDES, size.height, String, (height) => resize({ ...size, height })),
      setting(context, "outline", WORDS.outline, ["full", ...OUTLINES], (name) => OUTLINE_LABELS[name]),
      setting(context, "branching", WORDS.branching, BRANCHINGS, branchingLabel),
      setting(context, "walls", WORDS.walls, WALLS, wallsLabel),
    ],
  });
}

/** Plays a new puzzle of the same kind as the one in hand. */
export function playPuzzleLike(context: MenuContext, { request, match }: Session, difficulty: NetDifficulty): void {
  const { width, height, wrap, tiling } = match.start.board.grid;
  const most = request.mode === "route" ? ROUTE_LIMIT.side : PLAY_LIMIT.side;
  const size = { width: clamp(width, 3, most), height: clamp(height, 3, most) };
  const { walls, outline, branching } = request;
  context.playNew(request.mode, { size, difficulty, grid: tiling, wrap, walls, outline, branching });
}
