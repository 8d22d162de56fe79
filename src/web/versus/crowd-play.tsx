import type { Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import { cornersOf, type LayingScene } from "../../game/scene.ts";
import { CROWD } from "../../messages/versus.ts";
import type { BoardPane } from "../board-pane.ts";
import { classes } from "../ui/classes.ts";
import { useApp } from "../ui/context.ts";
import { BoardRoom } from "../ui/play/play.tsx";
import { GameName, Next } from "../ui/play/readouts.tsx";
import { Banner, Charge, ContenderView, UnderBoards } from "./scoreboard.tsx";
import { SmallBoard } from "./small-board.tsx";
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
      <GameName class="unseen" status={status} />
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
