import type { BoardPane } from "../board-pane.ts";
import { Board } from "./board.tsx";
import { useApp } from "./context.ts";
import { Later } from "./later.ts";
import { MenuCard } from "./menus/menu-card.tsx";
import { Play } from "./play/play.tsx";

/** Everything in `main`. */
export function Page({ pane, second }: { pane: BoardPane; second: BoardPane }) {
  const { screen, scene, status, menu, notice, visit } = useApp();
  const poster = visit?.poster;
  return (
    <>
      {scene?.family === "laying" && status?.scoreboard && status.scoreboard.contenders.length > 2 ? (
        <Later.CrowdPlay pane={pane} scene={scene} status={status} scoreboard={status.scoreboard} />
      ) : scene?.family === "laying" && status?.scoreboard ? (
        <Later.VersusPlay panes={[pane, second]} scene={scene} status={status} scoreboard={status.scoreboard} />
      ) : (
        scene && status && <Play pane={pane} scene={scene} status={status} />
      )}
      {screen.kind === "editor" && <Later.EditorPage editor={screen.editor} pane={pane} />}
      {menu?.kind === "home" && (
        <div class="backdrop">
          <Board pane={pane} />
        </div>
      )}
      {menu && <MenuCard key={menu.title} menu={menu} />}
      {poster && <Later.PosterPanel poster={poster} />}
      {notice && <p class="notice">{notice}</p>}
    </>
  );
}
