import type { App } from "../../play/app.ts";
import { Hud, type HudProps } from "./hud.tsx";
import { MenuCard } from "./menu-card.tsx";

interface Props {
  readonly app: App;
  readonly hud?: HudProps;
  /** Which end of the screen a result should keep to, so as not to cover the leak. */
  readonly place: string;
}

export function Page({ app, hud, place }: Props) {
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
      {menu && <MenuCard app={app} menu={menu} place={place} />}
      {app.notice && <p class="notice">{app.notice}</p>}
    </>
  );
}
