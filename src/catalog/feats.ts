import type { AnyGame } from "../game/families.ts";
import { countOf } from "../laying/score.ts";
import { distanceOf, type LayingGame } from "../laying/state.ts";
import { tidinessOf } from "../laying/tidiness.ts";
import type { TurningGame } from "../turning/game.ts";
import { tileCount } from "../turning/water.ts";
import type { Request } from "./request.ts";

/** A round just ended without help, on a board of the game's own, and where it leaves the player. */
export interface Win {
  readonly request: Request;
  readonly game: AnyGame;
  /** The number of the level played. */
  readonly level: number;
  readonly par?: number;
  /** Of each Campaign chapter, the stars won without help on each of its levels. */
  readonly stars: readonly (readonly number[])[];
  /** How many of today's Dailies are done, and the longest streak. */
  readonly dailies: number;
  readonly streak: number;
}

type Test = (win: Win) => boolean;

const laying =
  (test: (game: LayingGame, win: Win) => boolean): Test =>
  (win) =>
    "tally" in win.game && win.game.cleared && !win.game.level.drop && test(win.game, win);

const puzzle =
  (mode: "tap" | "net", test: (game: TurningGame, win: Win) => boolean): Test =>
  (win) =>
    "solved" in win.game && win.game.board.mode === mode && test(win.game as TurningGame, win);

const inPar = ({ moves }: TurningGame, { par }: Win) => par !== undefined && moves <= par;
const hasTiles = ({ board }: TurningGame, least: number) => tileCount(board) >= least;

/** In the order that they are shown. Profiles hold these ids, so they never change. */
export const FEATS = {
  link: laying((game) => longestLinkUp(game) >= 3),
  longlink: laying((game) => longestLinkUp(game) >= 7),
  tidy: laying((game) => tidinessOf(game).used >= 12 && tidinessOf(game).wasted === 0),
  loop: laying(({ crossed }) => crossed >= 1),
  crosses: laying(({ crossed }) => crossed >= 5),
  fast: laying(({ tally }) => countOf(tally, "fast") >= 15),
  long: laying((game) => distanceOf(game) >= 40),
  flood: laying(({ pieces, wet }) => pieces.every(({ kind }, square) => kind === "blocked" || wet[square] > 0)),
  alternate: laying(({ tally }) => countOf(tally, "alternated") >= 12),
  bonus: ({ game }) => "tally" in game && Boolean(game.level.drop) && distanceOf(game) >= 15,
  rush: laying((_, { request, level }) => request.kind === "run" && request.level === 1 && level >= 10),
  stars: ({ stars }) => stars.flat().includes(3),
  chapter: ({ stars }) => stars.some((levels) => levels.every((won) => won === 3)),
  tappar: puzzle("tap", (game, win) => win.request.difficulty === "hard" && hasTiles(game, 49) && inPar(game, win)),
  netpar: puzzle("net", (game, win) => hasTiles(game, 49) && inPar(game, win)),
  nethard: puzzle("net", (_, { request }) => request.difficulty === "hard" || request.difficulty === "expert"),
  netwrap: puzzle("net", (game) => game.board.grid.wrap && hasTiles(game, 49)),
  nettiling: puzzle("net", ({ board }) => board.grid.tiling !== undefined),
  netbig: puzzle("net", (game) => hasTiles(game, 400)),
  dailies: ({ dailies }) => dailies >= 3,
  streak: ({ streak }) => streak >= 7,
} satisfies Record<string, Test>;

export type Feat = keyof typeof FEATS;

export const FEAT_IDS = Object.keys(FEATS) as readonly Feat[];

const LINKS: Partial<Record<Feat, string>> = {
  alternate: "rush&queues=2",
  bonus: "bonus",
  stars: "campaign",
  chapter: "campaign",
  tappar: "tap&size=7&difficulty=hard",
  netpar: "net&size=7",
  nethard: "net&size=7&difficulty=hard",
  netwrap: "net&size=7&wrap",
  nettiling: "net&size=5&grid=hexagonal",
  netbig: "net&size=20",
  dailies: "daily",
  streak: "daily",
};

/** A link's fragment that opens a game in which a feat can be done. */
export function linkFor(feat: Feat): string {
  return `mode=${LINKS[feat] ?? "rush"}`;
}

/** The most pipes in a row that were laid ahead, joined by one piece, and then filled. */
function longestLinkUp({ filled, marks }: LayingGame): number {
  let [longest, run] = [0, 0];
  for (const { square } of filled) {
    run = marks[square].linked ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
