import type { Point } from "../../pipes/tilings.ts";
import { printable } from "../parsing/text.ts";

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Words as they can stand in SVG or HTML, without the characters that XML forbids. */
export function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff]/g, "")
    .replace(/[&<>"]/g, (sign) => ENTITIES[sign]);
}

/** A drawing has this many units to a side of a tile, so that whole numbers are fine enough. */
export const UNIT = 100;

export function units(length: number): number {
  return Math.round(length * UNIT);
}

/** A point given from a tile's centre, as a path writes it. */
export function at([x, y]: Point, [right, down]: Point = [0, 0]): string {
  return `${units(x + right)} ${units(y + down)}`;
}

export function circleElement(centre: Point, radius: number): string {
  const r = units(radius);
  return `M${at(centre, [-radius, 0])}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;
}

export function polygon(centre: Point, corners: readonly Point[]): string {
  return `M${corners.map((corner) => at(centre, corner)).join(" ")}z`;
}

/** One element for many shapes, or none for none. */
export function path(shapes: readonly string[], attributes: string): string {
  return shapes.length > 0 ? `<path ${attributes} d="${shapes.join("")}"/>\n` : "";
}

/** Lighter than a pencil, and dark enough to come through a photocopier. */
export const PALE = "#aaa";

export function stroke(colour: "#000" | "#fff" | typeof PALE, width: number): string {
  return `stroke="${colour}" stroke-width="${units(width)}"`;
}
