import type { Sign, Sketch, SketchSquare } from "../../../game/sketch.ts";
import { CROSS, limbCount, type Mask, sidesOf } from "../../../pipes/side.ts";
import { box, circle } from "../../board/pen.ts";
import { shapeOfRun } from "../../board/run.ts";

const SIGNS: Record<Sign, string> = {
  blocked: "M-.36.1L-.29-.2L-.05-.35L.24-.27L.37.02L.27.3L-.02.35L-.27.29z",
  source: circle(0.36),
  drain: circle(0.32),
  bonus: "M0-.42L.13-.16L.41-.12L.2.08L.25.37L0 .23L-.25.37L-.2.08L-.41-.12L-.13-.16z",
  reservoir: box(0.34, 0.16),
  pump: "M.1-.42L-.27.06H-.02L-.1.42L.27-.08H.02z",
  "one-way": "M0-.3L.3 0L0 .3L-.3 0z",
  cursor: box(0.42),
  falling: "M-.25-.15L0 .15L.25-.15",
};

function pipeOf(mask: Mask): string {
  const sides = sidesOf(mask);
  if (mask !== CROSS && sides.length === 2) return shapeOfRun({ entry: sides[0], exit: sides[1] });
  return sides.map((exit) => shapeOfRun({ exit })).join("") + (limbCount(mask) === 1 ? circle(0.09) : "");
}

function Square({ mask, wet, rival, sign }: SketchSquare) {
  return (
    <>
      {mask !== wet && <path class="dry" d={pipeOf(mask)} />}
      {wet > 0 && <path class={rival ? "wet rival" : "wet"} d={pipeOf(wet)} />}
      {wet > 0 && <path class="stream" d={pipeOf(wet)} />}
      {sign && <path class={`sign ${sign}`} d={SIGNS[sign]} />}
    </>
  );
}

/** The lines between a board's squares, whose middles are at whole numbers. */
export function rulesOver({ width, height }: { width: number; height: number }): string {
  const rules = (count: number, rule: (at: number) => string) =>
    Array.from({ length: count - 1 }, (_, at) => rule(at + 0.5)).join("");
  return rules(width, (x) => `M${x}-.5v${height}`) + rules(height, (y) => `M-.5 ${y}h${width}`);
}

/** A thumbnail of a board. It adds nothing to the words beside it, so a screen reader is not told of it. */
export function SketchArt({ sketch: { width, height, squares } }: { sketch: Sketch }) {
  return (
    <svg class="sketch" viewBox={`-.5 -.5 ${width} ${height}`} aria-hidden="true">
      <rect x={-0.5} y={-0.5} width={width} height={height} rx={0.3} />
      <path class="rules" d={rulesOver({ width, height })} />
      {squares.map(
        (square, at) =>
          (square.mask > 0 || square.sign) && (
            <g key={at} transform={`translate(${at % width} ${Math.floor(at / width)})`}>
              <Square {...square} />
            </g>
          ),
      )}
    </svg>
  );
}

interface PipeworkProps {
  /** The centre lines of all the pipe, and of what is wet. */
  readonly pipes: string;
  readonly water: string;
  /** A short line across the pipe for each. */
  readonly collars?: string;
}

/** Glass pipe along any paths, inside an SVG whose `--bore` says how wide it is. */
export function Pipework({ pipes, water, collars }: PipeworkProps) {
  return (
    <g class="pipework">
      <path class="glow" d={water} />
      <path class="rim" d={pipes} />
      <path class="glass" d={pipes} />
      <path class="water" d={water} />
      <path class="stream" d={water} />
      <path class="collars" d={collars} />
    </g>
  );
}
