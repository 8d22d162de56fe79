import { useMemo } from "preact/hooks";
import type { Contender } from "../../app/play/scoreboard.ts";
import type { LayingScene } from "../../game/scene.ts";
import type { LayingGame } from "../../laying/state.ts";
import { CROWD } from "../../messages/versus.ts";
import { coordinates, type Square } from "../../pipes/grid.ts";
import { CROSS, type Mask, sidesOf } from "../../pipes/side.ts";
import { pointTowards } from "../board/run.ts";
import { Pipework, rulesOver } from "../ui/art/sketch.tsx";
import { classes } from "../ui/classes.ts";
import { PortraitView } from "./portrait.tsx";

/** One of a crowd. `aims` is whether it stands beside the player's own board, and may attack it or be its target. */
export function SmallBoard({ board, standing, aims }: { board: LayingScene; standing: Contender; aims: boolean }) {
  const { game, rocks = [] } = board;
  const { name, rung, mood, lead, place, score } = standing;
  const [attacking, targeted] = [aims && standing.attacking, aims && standing.targeted];
  const marked = rocks.map(({ square }) => square);
  // It is drawn again only when a piece, the water or a rock has changed squares.
  const picture = useMemo(() => pictureOf(game, marked), [game.pieces, game.wet, marked.join()]);
  const label = [name, place && lead?.text, attacking && CROWD.attacking, targeted && CROWD.targeted]
    .filter(Boolean)
    .join(", ");
  return (
    <li class={classes(mood, attacking && "attacking", targeted && "targeted")} aria-label={label}>
      {picture}
      <p>
        {!aims && <PortraitView of={{ corner: 0, rung, mood }} />}
        <span>{name}</span> {!aims && <small>{score}</small>}
      </p>
      {place && <b>{CROWD.place(place)}</b>}
    </li>
  );
}

// Every shape is a path that goes on from the middle of its square, so that a whole board takes only a few paths.
const DOT = "h0";
const ROCK = "m-.36 .1l.07 -.3l.24 -.15l.29 .08l.13 .29l-.1 .28l-.29 .05l-.25 -.06z";
const FALLING = "m-.3 0a.3 .3 0 1 0 .6 0a.3 .3 0 1 0 -.6 0";

const byMask = (draw: (mask: Mask) => string) => Array.from({ length: CROSS + 1 }, (_, mask) => draw(mask));

const PIPES = byMask((mask) => {
  const ends = sidesOf(mask).map((side) => pointTowards(side));
  if (ends.length !== 2) return ends.map(([x, y]) => `l${x} ${y}m${-x} ${-y}`).join("");
  const [[x, y], [toX, toY]] = ends;
  return `m${x} ${y}q${-x} ${-y} ${toX - x} ${toY - y}`;
});

const COLLARS = byMask((mask) =>
  sidesOf(mask)
    .map((side) => {
      const [[x, y], [alongX, alongY]] = [pointTowards(side, 0.45), pointTowards(side, 0.28)];
      return `m${x - alongY} ${y - alongX}l${2 * alongY} ${2 * alongX}m${-x - alongY} ${-y - alongX}`;
    })
    .join(""),
);

function pictureOf({ grid, pieces, wet }: LayingGame, marked: readonly Square[]) {
  const path = (shapeAt: (square: Square) => string | false) =>
    pieces
      .map((_, square) => {
        const shape = shapeAt(square);
        return shape ? `M${coordinates(grid, square).join(" ")}${shape}` : "";
      })
      .join("");
  const pipes = path((square) => PIPES[pieces[square].mask]);
  const water = path((square) => PIPES[wet[square]]);
  const source = path((square) => pieces[square].kind === "source" && DOT);
  return (
    <svg class="board" viewBox={`-.5 -.5 ${grid.width} ${grid.height}`} aria-hidden="true">
      <path class="rules" d={rulesOver(grid)} />
      <Pipework pipes={pipes} water={water} collars={path((square) => COLLARS[pieces[square].mask])} />
      <path class="ring" d={source} />
      <path class="spring" d={source} />
      <path class="rocks" d={path((square) => pieces[square].kind === "blocked" && ROCK)} />
      <path class="falling" d={path((square) => marked.includes(square) && FALLING)} />
    </svg>
  );
}
