import type { Scene } from "../../game/scene.ts";

/** A part of a page that each face draws its own way. It stands for the items from `from` up to `to`. */
export type Panel = TablePanel | FeatsPanel | CalendarPanel | LegendPanel | PlotPanel;

interface Span {
  readonly from: number;
  readonly to: number;
}

/** The best games of one kind, or the best players, a row to an item. */
export interface TablePanel extends Span {
  readonly kind: "table";
  readonly rows: readonly TableRow[];
  /** A puzzle's averages. */
  readonly figures: readonly (readonly [label: string, value: string])[];
  readonly plot?: Plot;
}

export interface TableRow {
  readonly place: number;
  readonly figure: string;
  readonly detail: string;
  readonly note: string;
  /** It is the game played last, or the player's own row. */
  readonly marked: boolean;
}

/** A plot by itself, and a line under it. */
interface PlotPanel extends Span {
  readonly kind: "plot";
  readonly plot: Plot;
  readonly note: string;
}

/** Figures in the order that they came. */
export interface Plot {
  /** Each from 0 to 1. The `best` stand out. */
  readonly bars: readonly { readonly height: number; readonly best: boolean }[];
  /** The figure at a height of 1. */
  readonly top: string;
  readonly caption: string;
  /** The same, in words. */
  readonly summary: string;
}

export interface FeatsPanel extends Span {
  readonly kind: "feats";
  /** `done` is the date, once it is. */
  readonly feats: readonly { readonly name: string; readonly task: string; readonly done?: string }[];
}

/** Whole weeks, a day to an item. */
export interface CalendarPanel extends Span {
  readonly kind: "calendar";
  readonly weekdays: readonly string[];
  readonly days: readonly CalendarDay[];
  readonly key: Readonly<Record<"done" | "late", string>>;
}

export interface CalendarDay {
  readonly number: number;
  readonly inMonth: boolean;
  readonly today: boolean;
  /** One for each of the day's games. */
  readonly marks: readonly ("done" | "late" | "open")[];
}

/** Things to be met on a board, each with a little board that shows it. */
export interface LegendPanel extends Span {
  readonly kind: "legend";
  readonly entries: readonly { readonly name: string; readonly text: string; readonly scene: Scene }[];
}
