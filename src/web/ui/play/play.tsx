import type { ComponentChildren } from "preact";
import type { Status } from "../../../app/play/status.ts";
import { layingIn, type Scene } from "../../../game/scene.ts";
import type { BoardPane } from "../../board-pane.ts";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";
import { Later } from "../later.ts";
import { Shifters, ToolButton, Tools, Zoomers } from "./buttons.tsx";
import { Footer } from "./footer.tsx";
import { GameName, MeterBar, Next, Stats } from "./readouts.tsx";

/** One board with everything round it. style/layout.css says where each part goes. */
export function Play({ pane, scene, status }: { pane: BoardPane; scene: Scene; status: Status }) {
  const { menu } = useApp();
  const laying = layingIn(scene);
  const wraps = scene.board?.grid.wrap;
  const main = status.buttons.find((button) => button.main);
  return (
    <div
      class={classes(
        "play",
        scene.puzzle ? "route" : scene.family,
        wraps && "wraps",
        pane.zooms && "zooms",
        pane.allTools && "unfolded",
        menu && "ended",
      )}
    >
      <header class={status.meter && "metered"}>
        <GameName class="title" status={status} />
        <Stats stats={status.stats} />
        {status.meter && <MeterBar meter={status.meter} />}
      </header>
      {laying &&
        (scene.puzzle ? <Later.Tray pane={pane} puzzle={scene.puzzle} /> : <Next pane={pane} scene={laying} />)}
      <BoardRoom pane={pane}>{wraps && <Shifters pane={pane} />}</BoardRoom>
      <Footer status={status} />
      <div class="buttons">
        <Tools pane={pane} buttons={status.buttons.filter((button) => button !== main)} />
        {pane.zooms && <Zoomers pane={pane} />}
        {main && <ToolButton pane={pane} button={main} />}
      </div>
    </div>
  );
}

/** Room for a board. The pane measures it, paints the board there and lays its grid of cells over it. */
export function BoardRoom({ pane, children }: { pane: BoardPane; children?: ComponentChildren }) {
  return (
    <div class="room" ref={pane.room}>
      <div class="frame" ref={pane.frame}>
        <div class="pane" ref={pane.cells} />
        {children}
      </div>
    </div>
  );
}
