import { letteringOf } from "./lettering.ts";

/** The board's colours. Each is a custom property in `style/theme.css`, so that canvas and menus share one theme. */
const COLOURS = [
  "frame",
  "square",
  "plate",
  "rock",
  "steel",
  "rim",
  "glass",
  "shade",
  "water",
  "stream",
  "rival",
  "rival-lit",
  "glow",
  "foam",
  "brass",
  "gleam",
  "tarnish",
  "accent",
  "mark",
  "danger",
  "good",
  "bonus",
  "text",
] as const;

export type Colour = (typeof COLOURS)[number];
export type Palette = Readonly<Record<Colour, string>>;

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  return Object.fromEntries(COLOURS.map((name) => [name, style.getPropertyValue(`--${name}`)])) as Palette;
}

export const FULL_TURN = 2 * Math.PI;
export const QUARTER = FULL_TURN / 4;

const paths = new Map<string, Path2D>();

/** Shapes are SVG path data, parsed once each. So a shape must not be built from a number that keeps changing. */
function pathOf(shape: string): Path2D {
  const path = paths.get(shape) ?? new Path2D(shape);
  paths.set(shape, path);
  return path;
}

export function circle(radius: number, x = 0, y = 0): string {
  const half = `a${radius} ${radius} 0 1 1`;
  return `M${x} ${y - radius}${half} 0 ${2 * radius}${half} 0 ${-2 * radius}z`;
}

/** A square with round corners, `half` from its centre to each side. */
export function box(half: number, corner = 0.08): string {
  const side = 2 * (half - corner);
  const round = (x: number, y: number) => `a${corner} ${corner} 0 0 1 ${x * corner} ${y * corner}`;
  return `M${corner - half} ${-half}h${side}${round(1, 1)}v${side}${round(-1, 1)}h${-side}${round(-1, -1)}v${-side}${round(1, -1)}z`;
}

/** Draws in a square's own units: the origin is its centre and its side is 1. */
export class Pen {
  readonly ink: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
  private size = 1;

  constructor(
    canvas: HTMLCanvasElement | OffscreenCanvas,
    readonly palette: Palette,
  ) {
    this.ink = canvas.getContext("2d") as Pen["ink"];
    this.ink.lineJoin = "round";
  }

  /** Centres the pen on a pixel, with squares of `size` pixels. */
  place(x: number, y: number, size: number): void {
    this.size = size;
    this.ink.setTransform(size, 0, 0, size, x, y);
  }

  stroke(shape: string, colour: Colour, width: number, alpha = 1): void {
    const { ink } = this;
    ink.globalAlpha = alpha;
    ink.strokeStyle = this.palette[colour];
    ink.lineWidth = width;
    ink.stroke(pathOf(shape));
  }

  fill(shape: string, colour: Colour | CanvasGradient, alpha = 1): void {
    const { ink } = this;
    ink.globalAlpha = alpha;
    ink.fillStyle = typeof colour === "string" ? this.palette[colour] : colour;
    ink.fill(pathOf(shape));
  }

  /** For ovals whose size or place changes from frame to frame. */
  blob(x: number, y: number, radius: number, colour: Colour, alpha = 1, across = radius, angle = 0): void {
    const { ink } = this;
    ink.globalAlpha = alpha;
    ink.fillStyle = this.palette[colour];
    ink.beginPath();
    ink.ellipse(x, y, radius, across, angle, 0, FULL_TURN);
    ink.fill();
  }

  /** A card to write on. */
  card(width: number, height: number, edge: Colour): void {
    const { ink } = this;
    ink.globalAlpha = 1;
    ink.fillStyle = this.palette.square;
    ink.strokeStyle = this.palette[edge];
    ink.lineWidth = height / 24;
    ink.beginPath();
    ink.roundRect(-width / 2, -height / 2, width, height, height / 4);
    ink.fill();
    ink.stroke();
  }

  /** For a line whose shape changes from frame to frame. */
  trail(points: readonly (readonly [number, number])[], colour: Colour, width: number, alpha = 1): void {
    const { ink } = this;
    ink.globalAlpha = alpha;
    ink.strokeStyle = this.palette[colour];
    ink.lineWidth = width;
    ink.beginPath();
    for (const [x, y] of points) ink.lineTo(x, y);
    ink.stroke();
  }

  /** Draws something moved and turned, and leaves the pen as it was. */
  aside(x: number, y: number, angle: number, draw: () => void): void {
    const { ink } = this;
    ink.save();
    ink.translate(x, y);
    ink.rotate(angle);
    draw();
    ink.restore();
  }

  dashed(dashes: number[], draw: () => void): void {
    this.ink.setLineDash(dashes);
    draw();
    this.ink.setLineDash([]);
  }

  /** A ring that runs down clockwise from the top, with the share `left` still to go. */
  countdown(left: number, radius: number, colour: Colour, width: number): void {
    const round = FULL_TURN * radius;
    this.dashed([Math.max(0, left) * round, 2 * round], () => this.stroke(circle(radius), colour, width));
  }

  clip(shape: string): void {
    this.ink.clip(pathOf(shape));
  }

  sprite(image: ImageBitmap, side = 1, alpha = 1): void {
    this.ink.globalAlpha = alpha;
    this.ink.drawImage(image, -side / 2, -side / 2, side, side);
  }

  /** An outline in the board's own colour keeps words clear over any pipe. */
  write(text: string, colour: Colour, height: number, alpha = 1): void {
    const { image, pixels } = letteringOf(text, this.palette[colour], this.palette.square, height * this.size);
    const [width, tall] = [image.width, image.height].map((length) => (length * height) / pixels);
    this.ink.globalAlpha = alpha;
    this.ink.drawImage(image, -width / 2, -tall / 2, width, tall);
  }
}
