// The nine tilings, as data. Their names, sizes and numbering are those of the hexapipes file format.

export const TILING_NAMES = [
  "square",
  "hexagonal",
  "octagonal",
  "etrat",
  "cube",
  "trihexagonal",
  "snubsquare",
  "rhombitrihexagonal",
  "triangular",
] as const;

export type TilingName = (typeof TILING_NAMES)[number];

/** With x to the right and y down. Every side of every tile is 1 long. */
export type Point = readonly [x: number, y: number];

export type Polygon = "triangle" | "square" | "rhombus" | "hexagon" | "octagon";

/** How far each row of units lies to the right of the first: see `Mesh.shift`. */
export type Layout = "straight" | "staggered" | "slanted" | "woven";

/** The way that a side faces, in degrees clockwise from up; how many units away the tile across it is; its slot. */
type SidePlan = readonly [bearing: number, right: number, down: number, slot: number];

/** A tile's shape, how far its centre is from its unit's anchor, and its sides, clockwise from up. */
export type SlotPlan = readonly [polygon: Polygon, offset: Point, ...sides: SidePlan[]];

/** A board is rows of units, and each unit has the same few tiles, one in each of its slots. */
export interface Tiling {
  readonly layout: Layout;
  /** The layout of a wrapping board, if it is another. */
  readonly wrapped?: Layout;
  /** How far apart units are. */
  readonly pitch: Point;
  /** The columns and rows of units that a nominal size stands for, if they are not that size. */
  readonly units?: (width: number, height: number, wrap: boolean) => readonly [columns: number, rows: number];
  /** Whether all of slot 0 is numbered before any of slot 1. Otherwise it is unit by unit. */
  readonly slotBySlot?: boolean;
  /** The places that a board which does not wrap has to leave as holes. */
  readonly cutsOff?: (slot: number, row: number, height: number) => boolean;
  readonly slots: readonly SlotPlan[];
}

const ROOT_3 = Math.sqrt(3);
const ROOT_6 = Math.sqrt(6);

function each(units: (length: number, wrap: boolean) => number): NonNullable<Tiling["units"]> {
  return (width, height, wrap) => [units(width, wrap), units(height, wrap)];
}

// biome-ignore format: a table, with a slot to a row
export const TILINGS: Readonly<Record<TilingName, Tiling>> = {
  square: {
    layout: "straight",
    pitch: [1, 1],
    slots: [
      ["square", [0, 0], [0, 0, -1, 0], [90, 1, 0, 0], [180, 0, 1, 0], [270, -1, 0, 0]],
    ],
  },
  hexagonal: {
    layout: "staggered",
    pitch: [ROOT_3, 1.5],
    slots: [
      ["hexagon", [0, 0],
        [30, 0.5, -1, 0], [90, 1, 0, 0], [150, 0.5, 1, 0],
        [210, -0.5, 1, 0], [270, -1, 0, 0], [330, -0.5, -1, 0]],
    ],
  },
  octagonal: {
    layout: "straight",
    pitch: [1 + Math.SQRT2, 1 + Math.SQRT2],
    slotBySlot: true,
    slots: [
      ["octagon", [0, 0],
        [0, 0, -1, 0], [45, 0, -1, 1], [90, 1, 0, 0], [135, 0, 0, 1],
        [180, 0, 1, 0], [225, -1, 0, 1], [270, -1, 0, 0], [315, -1, -1, 1]],
      ["square", [1.207, 1.207], [45, 1, 0, 0], [135, 1, 1, 0], [225, 0, 1, 0], [315, 0, 0, 0]],
    ],
  },
  etrat: {
    layout: "staggered",
    pitch: [1, 1 + ROOT_3 / 2],
    units: (width, height) => [width, Math.floor(height / 2) + 1],
    // Each row of units is two rows of the nominal height, and the board starts with squares.
    cutsOff: (slot, row, height) => (slot === 0 ? row === 0 : row === height >> 1 && (slot === 2 || height % 2 === 0)),
    slots: [
      ["triangle", [0, -0.789], [60, 0.5, -1, 2], [180, 0, 0, 1], [300, -0.5, -1, 2]],
      ["square", [0, 0], [0, 0, 0, 0], [90, 1, 0, 1], [180, 0, 0, 2], [270, -1, 0, 1]],
      ["triangle", [0, 0.789], [0, 0, 0, 1], [120, 0.5, 1, 0], [240, -0.5, 1, 0]],
    ],
  },
  cube: {
    layout: "staggered",
    pitch: [ROOT_3, 1.5],
    units: each((n, wrap) => Math.round(n * (wrap ? 0.58 : 0.67))),
    slots: [
      ["rhombus", [0.433, 0.25], [90, 1, 0, 2], [150, 0.5, 1, 1], [270, 0, 0, 2], [330, 0, 0, 1]],
      ["rhombus", [0, -0.5], [30, 0.5, -1, 2], [150, 0, 0, 0], [210, 0, 0, 2], [330, -0.5, -1, 0]],
      ["rhombus", [-0.433, 0.25], [30, 0, 0, 1], [90, 0, 0, 0], [210, -0.5, 1, 1], [270, -1, 0, 0]],
    ],
  },
  trihexagonal: {
    layout: "woven",
    pitch: [2, ROOT_3],
    units: each((n) => Math.round(n / ROOT_3)),
    slots: [
      ["hexagon", [0, 0],
        [0, 0, -1, 2], [60, 0.5, 0, 1], [120, 0.5, 0, 2],
        [180, 0, 1, 1], [240, -0.5, 0, 2], [300, -0.5, 0, 1]],
      ["triangle", [0, -0.577], [0, 0, -1, 0], [120, 0.5, 0, 0], [240, -0.5, 0, 0]],
      ["triangle", [0, 0.577], [60, 0.5, 0, 0], [180, 0, 1, 0], [300, -0.5, 0, 0]],
    ],
  },
  snubsquare: {
    layout: "straight",
    pitch: [Math.sqrt(2 + ROOT_3), Math.sqrt(2 + ROOT_3)],
    units: each((n) => Math.round(n / ROOT_6)),
    slots: [
      ["square", [-0.612, -0.354], [75, 0, 0, 1], [165, 0, 0, 4], [255, -1, 0, 2], [345, 0, -1, 5]],
      ["triangle", [0.149, -0.558], [15, 0, -1, 3], [135, 0, 0, 2], [255, 0, 0, 0]],
      ["triangle", [0.558, -0.149], [75, 1, 0, 0], [195, 0, 0, 3], [315, 0, 0, 1]],
      ["square", [0.354, 0.612], [15, 0, 0, 2], [105, 1, 0, 5], [195, 0, 1, 1], [285, 0, 0, 4]],
      ["triangle", [-0.408, 0.408], [105, 0, 0, 3], [225, 0, 0, 5], [345, 0, 0, 0]],
      ["triangle", [-0.816, 0.816], [45, 0, 0, 4], [165, 0, 1, 0], [285, -1, 0, 3]],
    ],
  },
  rhombitrihexagonal: {
    layout: "staggered",
    wrapped: "slanted",
    pitch: [1 + ROOT_3, 1.5 + ROOT_3 / 2],
    units: (width, height, wrap) => {
      const border = (width + height) / (4 * width * height);
      const share = border + Math.sqrt(1 / 6 + border ** 2);
      return each((n) => (wrap ? Math.round(n / ROOT_6) : Math.ceil(n * share)))(width, height, wrap);
    },
    slots: [
      ["hexagon", [0, 0],
        [30, 0, 0, 3], [90, 0, 0, 1], [150, 0.5, 1, 5],
        [210, -0.5, 1, 3], [270, -1, 0, 1], [330, 0, 0, 5]],
      ["square", [1.366, 0], [0, 0, 0, 2], [90, 1, 0, 0], [180, 0.5, 1, 4], [270, 0, 0, 0]],
      ["triangle", [1.366, -0.789], [60, 1, 0, 5], [180, 0, 0, 1], [300, 0, 0, 3]],
      ["square", [0.683, -1.183], [30, 0.5, -1, 0], [120, 0, 0, 2], [210, 0, 0, 0], [300, 0, 0, 4]],
      ["triangle", [0, -1.577], [0, -0.5, -1, 1], [120, 0, 0, 3], [240, 0, 0, 5]],
      ["square", [-0.683, -1.183], [60, 0, 0, 4], [150, 0, 0, 0], [240, -1, 0, 2], [330, -0.5, -1, 0]],
    ],
  },
  triangular: {
    layout: "staggered",
    wrapped: "slanted",
    pitch: [1, ROOT_3 / 2],
    units: each((n, wrap) => Math.round(n / Math.SQRT2) + (wrap ? 0 : 1)),
    slots: [
      ["triangle", [0.25, 0.144], [60, 1, 0, 1], [180, 0.5, 1, 1], [300, 0, 0, 1]],
      ["triangle", [-0.25, -0.144], [0, -0.5, -1, 0], [120, 0, 0, 0], [240, -1, 0, 0]],
    ],
  },
};
