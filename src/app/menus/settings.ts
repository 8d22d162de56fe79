import { capitalised } from "../../messages/figures.ts";
import { CONTROLS, SETTINGS } from "../../messages/settings.ts";
import { wantsContrast } from "../services/services.ts";
import type { MenuContext } from "./context.ts";
import { controlsMenu } from "./controls.ts";
import { backItem, choice, link, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { toolsItem } from "./tools.ts";

const percent = (value: number) => `${value}%`;

export function settingsMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const { speed, untimed, motion, theme, volume, music, muted } = profile.settings;
  const volumes = Array.from({ length: 11 }, (_, tenths) => tenths * 10);
  const sound: Item[] = [
    { ...toggle(SETTINGS.sound, !muted, (on) => profile.change({ muted: !on })), action: "mute" },
    choice(SETTINGS.effects, volumes, volume, percent, (value) => profile.change({ volume: value })),
    choice(SETTINGS.music, volumes, music, percent, (value) => profile.change({ music: value })),
  ];
  return {
    kind: "page",
    title: SETTINGS.title,
    text: [SETTINGS.about],
    wide: true,
    items: [
      choice(SETTINGS.speed, [25, 50, 75, 100, 125, 150], speed, percent, (value) => profile.change({ speed: value })),
      toggle(SETTINGS.untimed, untimed, (on) => profile.change({ untimed: on })),
      choice(SETTINGS.theme, ["system", "dark", "light"] as const, theme, capitalised, (value) =>
        profile.change({ theme: value }),
      ),
      toggle(SETTINGS.hideClock, profile.settings.hideClock, (on) => profile.change({ hideClock: on })),
      toggle(SETTINGS.contrast, wantsContrast(context), (on) => profile.change({ contrast: on })),
      choice(SETTINGS.motion, ["system", "reduced", "full"] as const, motion, capitalised, (value) =>
        profile.change({ motion: value }),
      ),
      ...(host.can.has("sound") ? sound : []),
      link(context, CONTROLS.title, controlsMenu),
      toolsItem(context),
      backItem(context),
    ],
  };
}
