import { useMemo } from "preact/hooks";
import type { Contender, Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import { cornersOf, type LayingScene } from "../../game/scene.ts";
import type { LayingGame } from "../../laying/state.ts";
import { CROWD } from "../../messages/versus.ts";
import { coordinates, type Square } from "../../pipes/grid.ts";
import { type Mask, sidesOf } from "../../pipes/side.ts";
import { pointTowards } from "../board/run.ts";
import type { BoardPane } from "../board-pane.ts";
import { BoardRoom } from "../ui/board.tsx";
import { classes } from "../ui/classes.ts";
import { useApp } from "../ui/context.ts";
import { GameName, Next } from "../ui/play/readouts.tsx";
import { Banner, Charge, ContenderView, UnderBoards } from "./scoreboard.tsx";
import "./style/crowd.css";

interface Props {
  readonly pane: BoardPane;
  readonly scene: LayingScene;
  readonly status: Status;
  readonly scoreboard: Scoreboard;
}

/** Last one dry: one board large and the others small on both sides of it, or for a watcher all alike. */
export function CrowdPlay({ pane, scene, status, scoreboard }: Props) {
  const { menu, screen } = useApp();
  const { contenders, rounds } = scoreboard;
  // A replay is seen from a seat, though nobody here has one.
  const alike = scoreboard.onlooking && screen.kind !== "replay";
  const small = cornersOf(scene).map((board, corner) => (
    <SmallBoard key={board.seat} board={board} standing={contenders[corner]} aims={!alike} />
  ));
  const half = (small.length + 1) >> 1;
  const flanks = alike ? [small] : [small.slice(1, half), small.slice(half)];
  return (
    <div class={classes("play versus crowd", alike && "alike", menu && "over")}>
      <GameName class="name" status={status} />
      {!alike && (
        <div class="side seat-0">
          <ContenderView standing={contenders[0]} />
          <BoardRoom pane={pane} />
          <Next pane={pane} scene={scene} />
          <Charge gauge={contenders[0].gauge} pane={pane} />
        </div>
      )}
      {flanks.map((boards, flank) => (
        <ul key={flank} class="flank" aria-label={CROWD.others} style={{ "--count": flanks[flanks.length - 1].length }}>
          {boards}
        </ul>
      ))}
      <UnderBoards pane={pane} status={status}>
        <b class="left">{rounds?.heading}</b>
      </UnderBoards>
      {!menu && <Banner scoreboard={scoreboard} />}
    </div>
  );
}

/** Its picture is drawn again only when a piece, the water or a rock has changed squares. */
function SmallBoard({ board, standing, aims }: { board: LayingScene; standing: Contender; aims: boolean }) {
  const { game, rocks = [] } = board;
  const { name, mood, lead, place } = standing;
  const [attacking, targeted] = [aims && standing.attacking, aims && standing.targeted];
  const marked = rocks.map(({ square }) => square);
  const picture = useMemo(() => pictureOf(game, marked), [game.pieces, game.wet, marked.join()]);
  const label = [name, place && lead?.text, attacking && CROWD.attacking, targeted && CROWD.targeted]
    .filter(Boolean)
    .join(", ");
  return (
    <li class={classes(mood, attacking && "attacking", targeted && "targeted")} aria-label={label}>
      {picture}
      <small>{name}</small>
      {place && <b>{CROWD.place(place)}</b>}
    </li>
  );
}

function pictureOf({ grid, pieces, wet }: LayingGame, marked: readonly Square[]) {
  const at = (square: Square) => `M${coordinates(grid, square).join(" ")}`;
  const limbs = (mask: Mask, square: Square) =>
    sidesOf(mask)
      .map((side) => `${at(square)}l${pointTowards(side, 0.5).join(" ")}`)
      .join("");
  const dots = (squares: readonly Square[]) => squares.map((square) => `${at(square)}h0`).join("");
  return (
    <svg viewBox={`-.5 -.5 ${grid.width} ${grid.height}`} aria-hidden="true">
      <path class="dry" d={pieces.map(({ mask }, square) => limbs(mask & ~wet[square], square)).join("")} />
      <path class="wet" d={pieces.map((_, square) => limbs(wet[square], square)).join("")} />
      <path class="rocks" d={dots([...pieces.keys()].filter((square) => pieces[square].kind === "blocked"))} />
      <path class="marks" d={dots(marked)} />
    </svg>
  );
}
