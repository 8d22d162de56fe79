import { capitalised, sizeName } from "../../messages/figures.ts";
import { area, type Size } from "../../pipes/grid.ts";
import { DIFFICULTIES, type Difficulty } from "../../turning/board.ts";
import { NET_SIZE } from "../../turning/net/generate.ts";
import { TAP_SIZE } from "../../turning/tap/generate.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

const size = (width: number, height = width): Size => ({ width, height });

const PHONE_TAP_SIZE = size(7, 10);
const TAP_SIZES = [PHONE_TAP_SIZE, size(12, 8), TAP_SIZE, size(30, 16)];
const NET_SIZES = [3, 5, 7, 9, 11, 13, 17, 25, 40, 60, 100].map((side) => size(side));
const NET_SIDES = Array.from({ length: 98 }, (_, index) => index + 3);
const WALLS = [0, 0.1, 0.25, 0.5, 1];

const TAP_TILES: Record<Difficulty, string> = {
  easy: "Straights, elbows, tees and crosses.",
  medium: "Dead ends get in the way.",
  hard: "Dead ends and blanks get in the way.",
};

const NET_REASONING: Record<Difficulty, string> = {
  easy: "Each tile follows from its neighbours.",
  medium: "Watch for loops and islands too.",
  hard: "Takes a short look ahead, but never a guess.",
};

function difficultyItem(now: Difficulty, set: (difficulty: Difficulty) => void): Item {
  return choice("Difficulty", DIFFICULTIES, now, capitalised, set);
}

export function tapMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { tapDifficulty: difficulty, tapSize: size = host.tapSize() ?? TAP_SIZE } = profile.settings;
  return {
    kind: "page",
    title: "Tap",
    text: ["Join the tap to the drain in as few turns as par.", TAP_TILES[difficulty]],
    items: [
      { label: "Play", choose: () => context.play({ mode: "tap", seed: host.unique(), size, difficulty }) },
      choice("Size", TAP_SIZES, size, sizeName, (tapSize) => profile.change({ tapSize }), area),
      difficultyItem(difficulty, (tapDifficulty) => profile.change({ tapDifficulty })),
      backItem(context),
    ],
  };
}

export function netMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { netDifficulty: difficulty, netSize: size = NET_SIZE, wrap, walls } = profile.settings;
  const resize = (netSize: Size) => profile.change({ netSize });
  return {
    kind: "page",
    title: "Net",
    text: ["Join every tile and leave no end open.", NET_REASONING[difficulty]],
    items: [
      {
        label: "Play",
        choose: () => context.play({ mode: "net", seed: host.unique(), size, difficulty, wrap, walls }),
      },
      choice("Size", NET_SIZES, size, sizeName, resize, area),
      choice("Width", NET_SIDES, size.width, String, (width) => resize({ ...size, width })),
      choice("Height", NET_SIDES, size.height, String, (height) => resize({ ...size, height })),
      difficultyItem(difficulty, (netDifficulty) => profile.change({ netDifficulty })),
      toggle("Wrap", wrap, (on) => profile.change({ wrap: on })),
      choice(
        "Walls",
        WALLS,
        walls,
        (share) => (share ? `${share * 100}%` : "None"),
        (share) => profile.change({ walls: share }),
      ),
      backItem(context),
    ],
  };
}
