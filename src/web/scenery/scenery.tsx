import type { World } from "../../catalog/chapters.ts";
import { scatter } from "../board/motion.ts";
import {
  aqueduct,
  block,
  cactus,
  cloud,
  crystals,
  disc,
  ground,
  HEIGHT,
  mesa,
  pine,
  ridge,
  spike,
  strewn,
  WIDTH,
  waterTower,
} from "./shapes.ts";

/** A shape in one of the paints of `style/worlds.css`. */
type Layer = readonly [paint: "far" | "middle" | "near" | "lamp" | "cloud", shape: string, opacity?: number];

function stars(seed: number): Layer {
  return ["lamp", strewn(70, seed, (x, a, b) => disc(x, 90 + a * 470, b < 0.8 ? 1.2 : 2.2)), 0.6];
}

/** A sun or a moon in its haze. */
function orb(x: number, y: number, radius: number): Layer[] {
  return [
    ["lamp", disc(x, y, radius * 2.4), 0.04],
    ["lamp", disc(x, y, radius * 1.6), 0.06],
    ["lamp", disc(x, y, radius), 0.9],
  ];
}

function clouds(seed: number): Layer {
  return ["cloud", strewn(6, seed, (x, a, b) => cloud(x - 80, Math.round(190 + a * 300), Math.round(26 + b * 26)))];
}

function hills(): Layer[] {
  const [far, middle, near] = [ridge(620, 42, 190), ridge(722, 30, 150), ridge(826, 16, 210)];
  return [
    stars(1),
    ...orb(1470, 548, 34),
    clouds(1),
    ["far", ground(far) + strewn(34, 2, (x, a) => pine(x, far(x), 30 + a * 26))],
    ["middle", ground(middle) + strewn(15, 3, (x, a) => pine(x, middle(x), 66 + a * 60))],
    [
      "near",
      ground(near) + strewn(9, 4, (x, a) => disc(x, near(x), Math.round(14 + a * 16)) + disc(x + 24, near(x) + 4, 15)),
    ],
  ];
}

function mesas(): Layer[] {
  const [middle, near] = [ridge(750, 18, 170), ridge(832, 14, 120)];
  return [
    stars(2),
    ...orb(1400, 640, 62),
    clouds(2),
    [
      "far",
      strewn(5, 5, (x, a, b) => mesa(x - 190, Math.round(560 + a * 110), Math.round(60 + b * 130))) +
        block(0, 730, WIDTH, 170),
    ],
    ["middle", ground(middle) + strewn(8, 6, (x) => cactus(x, middle(x)))],
    [
      "near",
      ground(near) + strewn(12, 7, (x, a) => disc(x, near(x) + 2, Math.round(12 + a * 18), Math.round(8 + a * 10))),
    ],
  ];
}

function works(): Layer[] {
  const tanks = strewn(7, 9, (x, a) => disc(x, 700 - a * 50, 60, 30) + block(x - 60, 700 - a * 50, 120, 200));
  return [
    stars(3),
    ...orb(240, 560, 28),
    clouds(3),
    [
      "far",
      ground(ridge(740, 14, 200)) +
        tanks +
        [90, 620, 1130, 1500].map((x, at) => waterTower(x, 520 + (at % 2) * 40)).join(""),
    ],
    ["middle", aqueduct(690, 100)],
    ["near", ground(ridge(835, 4, 22))],
  ];
}

function streets(): Layer[] {
  const house = (x: number, a: number) => [x - 55, Math.round(630 + a * 110)] as const;
  const houses = strewn(15, 11, (x, a, b) => {
    const [left, top] = house(x, a);
    return (
      block(left, top, 110, HEIGHT - top) + (b < 0.6 ? spike(x, top, 62, 40) : "") + block(left + 78, top - 38, 14, 40)
    );
  });
  const windows = strewn(15, 11, (x, a) => {
    const [left, top] = house(x, a);
    const lit = [0, 1, 2, 3, 4, 5].filter((pane) => scatter(x + pane) < 0.45);
    return lit.map((pane) => block(left + 18 + (pane % 3) * 30, top + 16 + Math.floor(pane / 3) * 32, 13, 18)).join("");
  });
  const towers = strewn(
    22,
    10,
    (x, a, b) => block(x - 40, 500 + a * 170, 50 + b * 50, 400) + block(x - 20, 470 + a * 170, b < 0.3 ? 4 : 0, 40),
  );
  return [
    stars(4),
    ...orb(1380, 530, 32),
    ["far", towers + block(0, 720, WIDTH, 180)],
    ["middle", houses],
    ["lamp", windows, 0.55],
    ["near", block(0, 826, WIDTH, 74) + block(0, 796, WIDTH, 5) + railings()],
  ];
}

function railings(): string {
  return Array.from({ length: WIDTH / 25 }, (_, post) => block(post * 25, 796, 5, 32)).join("");
}

function cave(): Layer[] {
  const [roof, floor, near] = [ridge(190, 30, 90), ridge(760, 20, 110), ridge(836, 12, 80)];
  const hanging = (seed: number, count: number, reach: number) =>
    strewn(count, seed, (x, a, b) => spike(x, roof(x) - 40, 22 + b * 26, -(90 + a * a * reach)));
  return [
    ["far", hanging(12, 20, 480) + strewn(16, 13, (x, a, b) => spike(x, 800, 34 + b * 30, 110 + a * 190))],
    ["lamp", strewn(46, 14, (x, a) => disc(x, 260 + a * 470, 1.6)), 0.55],
    ["middle", ground(roof, 0)],
    ["middle", hanging(15, 15, 220)],
    ["lamp", strewn(9, 16, (x, a) => disc(x, floor(x) - 14, Math.round(40 + a * 30))), 0.09],
    ["lamp", strewn(9, 16, (x, a) => crystals(x, floor(x) + 10, 44 + a * 46)), 0.75],
    ["middle", ground(floor)],
    ["near", ground(near) + strewn(11, 17, (x, a) => spike(x, near(x) + 14, 20, 30 + a * 50))],
  ];
}

function dam(): Layer[] {
  const swell = (level: number, length: number) => (x: number) =>
    Math.round(level - 26 * (1 - Math.abs(Math.sin(x / length))));
  const gates = [180, 420, 660, 900, 1140, 1380];
  return [
    clouds(5),
    clouds(6),
    ["far", strewn(6, 18, (x, a) => spike(x, 700, 260, 170 + a * 110)), 0.45],
    [
      "far",
      block(0, 640, WIDTH, 260) + gates.map((x) => block(x - 112, 596, 40, 50) + spike(x - 92, 596, 27, 22)).join(""),
    ],
    ["lamp", gates.map((x) => block(x - 97, 608, 10, 14)).join(""), 0.8],
    ["middle", gates.map((x) => `M${x} 668h56l16 130h-88z`).join("")],
    [
      "cloud",
      gates.map((x) => [8, 26, 44].map((lane) => block(x + lane, 676 + (lane % 4) * 9, 4, 90)).join("")).join(""),
    ],
    ["lamp", strewn(80, 19, (x, a) => `M${x} ${Math.round(120 + a * 600)}h1.5l-12 34h-1.5z`), 0.14],
    ["middle", ground(swell(780, 38))],
    ["near", ground(swell(846, 52))],
  ];
}

/** The scenery of each chapter, from the back to the front. */
const SCENES: readonly (() => Layer[])[] = [hills, mesas, works, streets, cave, dam];

const drawn: Layer[][] = [];

/** A chapter's landscape, which fills whatever holds it. */
export function Scenery({ world }: { readonly world: World }) {
  drawn[world] ??= SCENES[world]();
  return (
    <svg class="scenery" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {drawn[world].map(([paint, shape, opacity]) => (
        <path key={shape} d={shape} fill={`var(--${paint})`} fill-opacity={opacity} />
      ))}
    </svg>
  );
}
