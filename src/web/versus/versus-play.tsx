import type { Scoreboard } from "../../app/play/scoreboard.ts";
import type { Status } from "../../app/play/status.ts";
import type { LayingScene } from "../../game/scene.ts";
import { oppositeOf } from "../../game/scene.ts";
import type { BoardPane } from "../board-pane.ts";
import { classes } from "../ui/classes.ts";
import { useApp } from "../ui/context.ts";
import { BoardRoom } from "../ui/play/play.tsx";
import { GameName, MeterBar, Next, Stats } from "../ui/play/readouts.tsx";
import { Banner, Charge, ContenderView, Rounds, UnderBoards } from "./scoreboard.tsx";
import "./style/scoreboard.css";
import "./style/charge.css";
import "./style/layout.css";
import "./style/duel.css";
import "./style/shared.css";

interface Props {
  readonly panes: readonly BoardPane[];
  readonly scene: LayingScene;
  readonly status: Status;
  readonly scoreboard: Scoreboard;
}

/** Two players, with a board each or one between them. style/ says where each part goes. */
export function VersusPlay({ panes, scene, status, scoreboard }: Props) {
  const { menu } = useApp();
  const { partner } = scene;
  const opposite = oppositeOf(scene);
  const { contenders } = scoreboard;
  // Rivals have their own scores.
  const stats = contenders[0].score ? [] : status.stats;
  return (
    <div
      class={classes(
        "play versus",
        opposite ? "duel" : "shared",
        !contenders.some(({ device }) => device) && "solo",
        menu && "over",
        scoreboard.banner?.winner !== undefined && "between",
      )}
    >
      <GameName class="unseen" status={status} />
      {[scene, opposite ?? partner].map((own, seat) => (
        <div key={seat} class={`side seat-${seat}`}>
          <ContenderView standing={contenders[seat]} />
          {opposite && <BoardRoom pane={panes[seat]} />}
          {own && <Next pane={panes[seat]} scene={own} />}
          <Charge gauge={contenders[seat].gauge} pane={panes[seat]} />
        </div>
      ))}
      <Rounds scoreboard={scoreboard} />
      {partner && (
        <div class="middle">
          <header>
            {status.meter?.kind !== "replay" && status.meter && <MeterBar meter={status.meter} />}
            <Stats stats={stats} />
          </header>
          <BoardRoom pane={panes[0]} />
        </div>
      )}
      <UnderBoards pane={panes[0]} status={status} />
      {!menu && <Banner scoreboard={scoreboard} />}
    </div>
  );
}
