import { layingIn } from "../../game/scene.ts";
import type { BoardPane } from "../board-pane.ts";
import { useApp } from "./context.ts";
import { Later } from "./later.ts";
import { MenuCard } from "./menus/cards.tsx";
import { BoardRoom, Play } from "./play/play.tsx";

/** Everything in `main`. */
export function PageView({ pane, second }: { pane: BoardPane; second: BoardPane }) {
  const { screen, scene, status, menu, notice, visit } = useApp();
  const [poster, laying] = [visit?.poster, layingIn(scene)];
  return (
    <>
      {laying && status?.scoreboard && status.scoreboard.contenders.length > 2 ? (
        <Later.CrowdPlay pane={pane} scene={laying} status={status} scoreboard={status.scoreboard} />
      ) : laying && status?.scoreboard ? (
        <Later.VersusPlay panes={[pane, second]} scene={laying} status={status} scoreboard={status.scoreboard} />
      ) : (
        scene && status && <Play pane={pane} scene={scene} status={status} />
      )}
      {screen.kind === "editor" && <Later.EditorPage editor={screen.editor} pane={pane} />}
      {menu?.kind === "home" && (
        <div class="backdrop">
          <BoardRoom pane={pane} />
        </div>
      )}
      {menu && <MenuCard key={menu.title} menu={menu} />}
      {poster && <Later.PosterPanel poster={poster} />}
      {notice && <p class="notice">{notice}</p>}
    </>
  );
}
