import type { App } from "../app/app.ts";
import type { Action } from "../app/controls/keys.ts";
import { clamp } from "../pipes/clamp.ts";
import { type CellColour, type CellStyle, PALETTE, unpack, WORLD_SHADES } from "./palette.ts";

/** What the terminal can show. */
export interface TerminalDisplay {
  readonly colours: "true" | "256" | "16" | "none";
  readonly ascii: boolean;
  /** Whether its own background is light. */
  readonly light: boolean;
}

type Environment = Readonly<Record<string, string | undefined>>;

export function displayOf(env: Environment, ascii = false): TerminalDisplay {
  const { NO_COLOR, COLORTERM = "", TERM = "", WT_SESSION, COLORFGBG = "" } = env;
  const deep = /^(truecolor|24bit)$/i.test(COLORTERM) || /direct|kitty|ghostty|alacritty/.test(TERM) || WT_SESSION;
  return {
    colours: NO_COLOR ? "none" : deep ? "true" : TERM.includes("256") ? "256" : "16",
    // The fonts of Linux's own console have no half or heavy lines.
    ascii: ascii || TERM === "linux" || !allowsUnicode(env),
    light: /;(7|15)$/.test(COLORFGBG),
  };
}

/** The first of these that is set names the character set. Windows and many containers set none, and show UTF-8. */
function allowsUnicode({ LC_ALL, LC_CTYPE, LANG }: Environment): boolean {
  return /utf-?8/i.test(LC_ALL || LC_CTYPE || LANG || "UTF-8");
}

/** A display as the player's settings would have it used. */
export interface TerminalLook extends TerminalDisplay {
  /** Whether squares and pipes are painted in shades. If not, lines and signs must say everything. */
  readonly shaded: boolean;
  readonly contrast: boolean;
  /** Whether to lay a background of our own over the terminal's. */
  readonly papered: boolean;
  /** The chapter whose shades to use. */
  readonly world: number;
  /** The player's key for an action, or "". */
  keyLabel(action: Action): string;
}

export function terminalLookOf(display: TerminalDisplay, { settings, controls, world }: App): TerminalLook {
  const { theme, contrast = false } = settings;
  const shaded = (display.colours === "true" || display.colours === "256") && !display.ascii && !contrast;
  const light = theme === "system" ? display.light : theme === "light";
  return {
    ...display,
    world,
    light,
    shaded,
    contrast,
    papered: theme !== "system" || contrast,
    keyLabel: controls.label,
  };
}

/** The parameters of the escape sequence that selects a style. */
export function parametersOf(packed: CellStyle, look: TerminalLook): string {
  const { ink, paper, bold } = unpack(packed);
  const colours = look.shaded ? [`38;${shade(ink, look)}`, `48;${shade(paper, look)}`] : basic(ink, paper, look);
  return [0, ...(bold ? [1] : []), ...colours].join(";");
}

/** Without shades, the only paper worth showing is one that would have hidden its ink: it becomes reverse video. */
function basic(ink: CellColour, paper: CellColour, { colours, light, papered, contrast }: TerminalLook): number[] {
  const reversed = ink === "page";
  const shown = reversed ? paper : ink;
  const reverse = reversed ? [7] : [];
  if (colours === "none") return shown === "faint" && !contrast ? [2] : reverse;
  const own = shown === "faint" && contrast ? 39 : PALETTE[shown][light ? 3 : 2];
  if (!papered) return [...reverse, own];
  return [...reverse, own === 39 ? (light ? 30 : 97) : own, light ? 107 : 40];
}

function shade(colour: CellColour, { colours, light, world }: TerminalLook): string {
  // Among 256 colours a chapter's tint would come out as a stain, or as nothing.
  const own = colours === "true" ? WORLD_SHADES[world][colour] : undefined;
  const rgb = (own ?? PALETTE[colour])[light ? 1 : 0];
  const channels = [rgb >> 16, (rgb >> 8) & 255, rgb & 255];
  return colours === "true" ? `2;${channels.join(";")}` : `5;${nearest(channels)}`;
}

const CUBE = [0, 95, 135, 175, 215, 255];

/** The nearest of the 256 colours. Slate becomes grey, and any other hue is kept though a grey may be closer. */
function nearest(channels: number[]): number {
  const [least, most] = [Math.min(...channels), Math.max(...channels)];
  if (most - least < (most === channels[2] ? 60 : 40))
    return 232 + clamp(Math.round(((least + most) / 2 - 8) / 10), 0, 23);
  const level = (value: number) => CUBE.findIndex((step, at) => at === 5 || value < (step + CUBE[at + 1]) / 2);
  return 16 + channels.reduce((index, value) => index * 6 + level(value), 0);
}
