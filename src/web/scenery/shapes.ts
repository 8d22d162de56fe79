import { scatter } from "../board/motion.ts";

/** Scenery is drawn on a sheet of this size, which is cut from the top and sides to fit the screen. */
export const WIDTH = 1600;
export const HEIGHT = 900;

const whole = Math.round;

/** `count` things spread unevenly across the sheet, each with two numbers from 0 to 1 to vary it by. */
export function strewn(count: number, seed: number, draw: (x: number, a: number, b: number) => string): string {
  return Array.from({ length: count }, (_, index) => {
    const luck = (which: number) => scatter(seed * 7.3 + index * 3 + which);
    return draw(whole(((index + luck(1)) / count) * WIDTH), luck(2), luck(3));
  }).join("");
}

/** The height of rolling ground at each place across the sheet. */
export type Ridge = (x: number) => number;

export function ridge(level: number, rise: number, wavelength: number): Ridge {
  return (x) =>
    whole(level + rise * (Math.sin(x / wavelength + level) + 0.4 * Math.sin(x / (wavelength * 0.43) + rise)));
}

/** All that lies below a ridge, or between it and some other `edge`. */
export function ground(height: Ridge, edge = HEIGHT): string {
  const points = Array.from({ length: WIDTH / 10 + 1 }, (_, step) => `L${step * 10} ${height(step * 10)}`);
  return `M0 ${edge}${points.join("")}V${edge}z`;
}

/** Every shape runs clockwise, so that where two overlap neither cuts a hole in the other. */
export function disc(x: number, y: number, radius: number, tall = radius): string {
  return `M${x - radius} ${whole(y)}a${radius} ${tall} 0 1 1 ${2 * radius} 0a${radius} ${tall} 0 1 1 ${-2 * radius} 0`;
}

export function block(x: number, y: number, width: number, height: number): string {
  return `M${whole(x)} ${whole(y)}h${whole(width)}v${whole(height)}h${-whole(width)}z`;
}

/** A point `height` above its base, or below it if that is negative. */
export function spike(x: number, base: number, half: number, height: number, lean = 0): string {
  const side = whole(half) * Math.sign(height);
  return `M${x - side} ${whole(base)}L${whole(x + lean)} ${whole(base - height)}L${x + side} ${whole(base)}z`;
}

/** A bar with round ends. */
function pill(x: number, y: number, width: number, height: number): string {
  const round = Math.min(width, height) / 2;
  const corner = (right: number, down: number) => `a${round} ${round} 0 0 1 ${right * round} ${down * round}`;
  const [across, along] = [width - 2 * round, height - 2 * round];
  return `M${x + round} ${y}h${across}${corner(1, 1)}v${along}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-along}${corner(1, -1)}z`;
}

export function pine(x: number, base: number, size: number): string {
  return [0, 1, 2]
    .map((tier) => spike(x, base + 6 - tier * size * 0.26, size * (0.3 - tier * 0.06), size * 0.5))
    .join("");
}

export function cloud(x: number, y: number, size: number): string {
  return (
    pill(x, y, size * 4, size) +
    disc(x + size * 1.5, y + size * 0.2, size * 0.75) +
    disc(x + size * 2.6, y + size * 0.3, size * 0.55)
  );
}

export function cactus(x: number, base: number): string {
  const arm = (left: number, top: number) => pill(left, top, 11, 36) + pill(Math.min(left, x), top + 25, 28, 11);
  return pill(x, base - 90, 16, 110) + arm(x - 20, base - 68) + arm(x + 24, base - 80) + block(x, base - 55, 28, 11);
}

export function mesa(x: number, top: number, width: number): string {
  return `M${x - 90} 800l55 ${(top - 800) * 0.55}l18-6L${x} ${top}h${width}l14 ${(800 - top) * 0.4}l20 8L${x + width + 110} 800z`;
}

export function waterTower(x: number, top: number): string {
  const legs = [-40, -4, 32].map((offset) => block(x + offset, top + 70, 8, 500)).join("");
  const ties = [120, 180, 240].map((down) => block(x - 40, top + down, 80, 6)).join("");
  return spike(x, top, 64, 40) + block(x - 54, top, 108, 76) + legs + ties;
}

export function aqueduct(top: number, span: number): string {
  const radius = span / 2 - 14;
  const arch = `h-14V${top + radius + 30}a${radius} ${radius} 0 0 0 ${-2 * radius} 0V${HEIGHT}h-14`;
  return `M0 ${top}H${WIDTH}V${HEIGHT}${arch.repeat(WIDTH / span)}z${block(0, top - 10, WIDTH, 6)}`;
}

export function crystals(x: number, base: number, size: number): string {
  return [-1, 0, 1]
    .map((lean) => spike(x + lean * 11, base, size * 0.17, size * (lean ? 0.62 : 1), lean * size * 0.3))
    .join("");
}
