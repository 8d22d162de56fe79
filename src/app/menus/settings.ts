import { CONTROLS } from "../../messages/controls.ts";
import { capitalised } from "../../messages/figures.ts";
import { RECORDS } from "../../messages/records.ts";
import { wantsContrast } from "../services.ts";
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
    { ...toggle("Sound", !muted, (on) => profile.change({ muted: !on })), action: "mute" },
    choice("Effects", volumes, volume, percent, (value) => profile.change({ volume: value })),
    choice("Music", volumes, music, percent, (value) => profile.change({ music: value })),
  ];
  return {
    kind: "page",
    title: "Settings",
    text: ["Untimed water waits for you, from the next level on. Slowed and untimed results count as assisted."],
    items: [
      choice("Game speed", [25, 50, 75, 100, 125, 150], speed, percent, (value) => profile.change({ speed: value })),
      toggle("Untimed", untimed, (on) => profile.change({ untimed: on })),
      choice("Theme", ["system", "dark", "light"] as const, theme, capitalised, (value) =>
        profile.change({ theme: value }),
      ),
      toggle(RECORDS.hideClock, profile.settings.hideClock, (on) => profile.change({ hideClock: on })),
      toggle("High contrast", wantsContrast(context), (on) => profile.change({ contrast: on })),
      choice("Motion", ["system", "reduced", "full"] as const, motion, capitalised, (value) =>
        profile.change({ motion: value }),
      ),
      ...(host.face === "web" ? sound : []),
      link(context, CONTROLS.title, controlsMenu),
      toolsItem(context),
      backItem(context),
    ],
  };
}
