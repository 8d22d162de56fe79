import type { Level } from "../../laying/level.ts";
import { BLOCKED, EMPTY, type Kind, PIPES, type Piece } from "../../laying/piece.ts";
import type { RouteBoard } from "../../laying/route/board.ts";
import { CROSS, type Mask, SIDES, type Side, shapeOf, sideName, sidesOf } from "../../pipes/side.ts";
import { expected, FormatError, oneOf } from "../parsing/error.ts";
import { type Header, type Headers, itemsOf, writeHeaders } from "../parsing/headers.ts";
import type { Span } from "../parsing/lines.ts";
import { readChoice, refuse } from "../parsing/value.ts";
import { glyphOf, maskAt, typedMask } from "./glyph.ts";
import type { Alphabet } from "./picture.ts";

type Laid = Level | RouteBoard;

/** In the order of SIDES. */
const ARROWS = "^>v<";

const STRAIGHTS = PIPES.filter((mask) => shapeOf(mask) === "straight");
const TWO_ENDED = PIPES.filter((mask) => shapeOf(mask) !== "cross");

/** The pieces that a legend can define, and the shapes that each comes in. A drain is given by its open side. */
export const PIECE_SHAPES = {
  pipe: PIPES,
  fixed: PIPES,
  bonus: TWO_ENDED,
  reservoir: STRAIGHTS,
  pump: STRAIGHTS,
  "one-way": TWO_ENDED,
  drain: undefined,
};

export const LEGEND_KINDS = Object.keys(PIECE_SHAPES) as (keyof typeof PIECE_SHAPES)[];

/** What a plain box character is. A designed level's pipes are part of the design, so they cannot be laid over. */
function drawnKind(mode: Laid["mode"]): Kind {
  return mode === "campaign" || mode === "route" ? "fixed" : "pipe";
}

/** The characters of a level's picture: those that every level has, and those that its headers define. */
export function readLegend(headers: Headers, mode: Laid["mode"], rows: readonly Span[]): Alphabet<Piece> {
  const pieces = new Map<string, Piece>([
    [".", EMPTY],
    ["#", BLOCKED],
    ...SIDES.map((mask, at) => [ARROWS[at], { kind: "source", mask }] as const),
    ...PIPES.map((mask) => [glyphOf(mask), { kind: drawnKind(mode), mask }] as const),
  ]);
  const defined = headers.names.filter((name) => name.length === 1);
  for (const name of defined) headers.take(name, (header) => pieces.set(name, readPiece(header)));
  // A letter may be typed in the other case, unless both are in use and this one is a pipe in ASCII.
  const inUse = new Set(defined.filter((name) => rows.some(({ text }) => text.includes(name))));
  return {
    read(row, at) {
      const typed = row[at];
      const other = typed === typed.toLowerCase() ? typed.toUpperCase() : typed.toLowerCase();
      const mask = typedMask(typed);
      const pipe = mask === undefined ? undefined : pieces.get(glyphOf(mask));
      return pieces.get(typed) ?? (inUse.has(other) ? pipe : undefined) ?? pieces.get(other) ?? pipe;
    },
    get wanted() {
      const letters = defined.map((name) => `"${name}"`);
      return oneOf(['"."', '"#"', "a source (^ > v <)", "a pipe (─ │ └ ┌ ┐ ┘ ┼, typed - | L F 7 J +)", ...letters]);
    },
    advice: (wrong) => (maskAt(wrong, 0) ? 'A puzzle needs "mode: tap" or "mode: net" above it.' : undefined),
  };
}

function readPiece(header: Header): Piece {
  if (/v/i.test(header.name)) throw new FormatError('"v" is a source, so a piece needs another letter.', header.start);
  const words = itemsOf(header);
  const end = { text: "", place: { line: header.place.line, column: header.place.column + header.text.length } };
  const next = (name: string) => ({ ...(words.next().value ?? end), name });
  const side = (name: string, mask: Mask) =>
    SIDES[SIDES.map(sideName).indexOf(readChoice(next(name), sidesOf(mask).map(sideName)))];
  const shape = (kind: Kind, masks: readonly Mask[]) => {
    const word = next(`the shape of a ${kind === "pipe" ? "" : `${kind} `}pipe`);
    const fits = (mask: Mask) => word.text.length === 1 && mask === typedMask(word.text);
    return masks.find(fits) ?? refuse(word, oneOf(masks.map(glyphOf)));
  };

  const kind = readChoice(next(`the piece "${header.name}"`), LEGEND_KINDS);
  const mask = kind === "drain" ? side("the drain's open side", CROSS) : shape(kind, PIECE_SHAPES[kind]);
  const piece = kind === "one-way" ? { kind, mask, outlet: side("the side it flows out by", mask) } : { kind, mask };
  const extra = next("");
  if (extra.text) throw expected("the end of the line", extra.text, extra.place);
  return piece;
}

/** Chooses a character for each square, and writes the headers that define the letters among them. */
export function writeLegend({ mode, pieces }: Laid): { headers: string; characters: string[] } {
  const letters = new Map<string, string>();
  const characters = pieces.map(({ kind, mask, outlet }) => {
    if (kind === "empty" || kind === drawnKind(mode)) return glyphOf(mask);
    if (kind === "blocked") return "#";
    if (kind === "source") return ARROWS[SIDES.indexOf(mask as Side)];
    const shape = kind === "drain" ? sideName(mask as Side) : glyphOf(mask);
    const meaning = `${kind} ${shape}${outlet ? ` ${sideName(outlet)}` : ""}`;
    const taken = [...letters.values()];
    // "v" is a source.
    const choices = `${kind[0]}123456789aceghijkmnqstuwxyzlbdfopr`.replace("v", "");
    const letter = letters.get(meaning) ?? ([...choices].find((choice) => !taken.includes(choice)) as string);
    letters.set(meaning, letter);
    return letter;
  });
  return { headers: writeHeaders([...letters].map(([meaning, letter]) => [letter, meaning])), characters };
}
