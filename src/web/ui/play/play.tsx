import type { Button, Status } from "../../../app/play/status.ts";
import type { Scene } from "../../../game/scene.ts";
import { layingIn } from "../../../game/scene.ts";
import { PAGE } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";
import { Icon } from "../art/icon.tsx";
import { BoardRoom } from "../board.tsx";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";
import { Later } from "../later.ts";
import { Footer } from "./footer.tsx";
import { MeterBar } from "./gauge.tsx";
import { Next } from "./next.tsx";
import { ToolButton } from "./tool.tsx";
import { Shifters, Zoomers } from "./view-buttons.tsx";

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
      <PlayHeader status={status} />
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

/** The name and the numbers over the board. */
function PlayHeader({ status: { title, stats, meter } }: { status: Status }) {
  // A result has the page's one heading.
  const Title = useApp().menu ? "p" : "h1";
  return (
    <header class={meter && "metered"}>
      <Title class="title">{title}</Title>
      {stats.map(({ label, value, ghost }) => (
        <p key={label} class={classes("stat", ghost && "ghost")}>
          <small>{label}</small> <b>{value}</b>
        </p>
      ))}
      {meter && <MeterBar meter={meter} />}
    </header>
  );
}

/** The small buttons beside a board. The rare ones fold away under More, unless they are in use. */
function Tools({ pane, buttons }: { pane: BoardPane; buttons: readonly Button[] }) {
  const { settings, host } = useApp();
  const folds = buttons.some(({ rare }) => rare);
  const all: Button[] = [...buttons, { action: "mute", label: PAGE.mute, on: settings.muted, rare: folds }];
  const tool = (button: Button) => <ToolButton key={button.action} pane={pane} button={button} />;
  const toggle = () => {
    pane.allTools = !pane.allTools;
    host.wake();
  };
  return (
    <div class="tools">
      {all.filter(({ rare }) => !rare).map(tool)}
      {folds && (
        <button type="button" class="tool" aria-expanded={pane.allTools} onClick={toggle}>
          <Icon of="more" />
          <span>{PAGE.more}</span>
        </button>
      )}
      {all.filter(({ rare, on }) => rare && (pane.allTools || on)).map(tool)}
    </div>
  );
}
