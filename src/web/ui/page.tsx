import type { App } from "../../play/app.ts";
import { Hud, type HudProps } from "./hud.tsx";
import { MenuCard } from "./menu-card.tsx";

interface Props {
  readonly app: App;
  readonly hud?: HudProps;
}

export function Page({ app, hud }: Props) {
  const menu = app.menus.top;
  return (
    <>
      {hud && <Hud {...hud} />}
      {menu?.kind === "home" && (
        <div class="backdrop">
          <div class="room">
            <div class="frame" />
          </div>
        </div>
      )}
      {menu && <MenuCard app={app} menu={menu} />}
      {app.notice && <p class="notice">{app.notice}</p>}
    </>
  );
}
