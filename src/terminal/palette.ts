/**
 * Each colour's true shade on a dark and a light background, then its stand-in among the terminal's own 16 on each.
 * Where colours overlap on a board, the later one in this list wins.
 */
export const PALETTE = {
  page: [0x0b121c, 0xf7f5ef, 39, 39],
  floor: [0x141f2e, 0xebe8df, 39, 39],
  floorOdd: [0x1b293b, 0xe0dcd0, 39, 39],
  steel: [0x333c4a, 0xc6c8cc, 39, 39],
  warning: [0x5e1f2a, 0xf6bdb6, 39, 39],
  advice: [0x1f4a34, 0xbce6c0, 39, 39],
  glow: [0x54431c, 0xfbdc96, 39, 39],
  ghostTube: [0x8a6f2e, 0xe0b04c, 39, 39],
  dryTube: [0x425a76, 0x9eacbd, 39, 39],
  fixedTube: [0x7a6450, 0xc4a888, 39, 39],
  wetTube: [0x14aab4, 0x0a86c4, 39, 39],
  hue1: [0xa77bf3, 0x7a45d8, 35, 35],
  hue2: [0xe3b419, 0xa07c00, 33, 33],
  hue3: [0x58b847, 0x2f8a20, 32, 32],
  hue4: [0xee7fc4, 0xc23d90, 95, 95],
  hue5: [0xee8b3a, 0xc45e0c, 93, 93],
  hue6: [0x6a7df7, 0x3c4cd0, 94, 94],
  rivalTube: [0xd04c8c, 0xc81e6e, 39, 39],
  faultTube: [0x8c2f3c, 0xf0a09a, 39, 39],
  faint: [0x4d627c, 0xa3a39c, 90, 37],
  muted: [0x8fa3ba, 0x5a6572, 39, 39],
  dry: [0x93a9c2, 0x5f6c7c, 39, 39],
  text: [0xe8f0f8, 0x18222e, 39, 39],
  wall: [0xe08a50, 0xb4501e, 33, 33],
  coach: [0x7ee08a, 0x17782e, 92, 32],
  special: [0xd2a2ff, 0x8030c0, 95, 35],
  water: [0x2ee6dc, 0x0072b8, 96, 34],
  rival: [0xff7fb8, 0xb81862, 95, 35],
  spray: [0xd8fffa, 0x3cc8f0, 97, 36],
  foam: [0xd8fffa, 0xe4f8ff, 97, 36],
  accent: [0xffc857, 0xa85a00, 93, 35],
  danger: [0xff7070, 0xc81e28, 91, 31],
} as const;

export type CellColour = keyof typeof PALETTE;

/** Each chapter's own page and floor, on a dark background and on a light one. */
export const WORLD_SHADES: readonly Partial<Record<CellColour, readonly [dark: number, light: number]>>[] = [
  { page: [0x08171a, 0xf2f8ec], floor: [0x10262a, 0xe4efdc], floorOdd: [0x163236, 0xd6e6cc] },
  { page: [0x190e1b, 0xfff5e8], floor: [0x28182b, 0xf8e7d2], floorOdd: [0x352038, 0xf0dabf] },
  { page: [0x0a1122, 0xf0f7fd], floor: [0x131e36, 0xe0ecf7], floorOdd: [0x1a2846, 0xd1e1f1] },
  { page: [0x130d22, 0xfaf3fc], floor: [0x1f1636, 0xefe4f4], floorOdd: [0x2a1e47, 0xe4d5ec] },
  { page: [0x17110d, 0xf9f3e6], floor: [0x261c16, 0xede3cf], floorOdd: [0x33261d, 0xe2d5bb] },
  { page: [0x0f151b, 0xf1f5f5], floor: [0x1a242d, 0xe1e9eb], floorOdd: [0x23303b, 0xd2dee2] },
];

export const COLOURS = Object.keys(PALETTE) as CellColour[];

/** For groups of pipe, when they take colours. */
export const HUE_COLOURS = COLOURS.filter((colour) => colour.startsWith("hue"));

export const RANK = Object.fromEntries(COLOURS.map((colour, rank) => [colour, rank])) as Record<CellColour, number>;

/** How a cell is written, packed into a number so that two screens compare quickly. */
export type CellStyle = number;

const BOLD = 1 << 12;

export function style(ink: CellColour, paper: CellColour = "page"): CellStyle {
  return RANK[ink] | (RANK[paper] << 6);
}

export function bold(ink: CellColour, paper?: CellColour): CellStyle {
  return style(ink, paper) | BOLD;
}

export const BLANK = style("text");

/** What the chosen item of a menu is written in. */
export const CHOSEN = bold("page", "accent");

export function unpack(packed: CellStyle): { ink: CellColour; paper: CellColour; bold: boolean } {
  return { ink: COLOURS[packed & 63], paper: COLOURS[(packed >> 6) & 63], bold: packed >= BOLD };
}
