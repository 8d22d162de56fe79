import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";
import { capitalised } from "../words/figures.ts";
import { backItem, choice, toggle } from "./parts.ts";

const percent = (value: number) => `${value}%`;

export function settingsMenu(lobby: Lobby): Menu {
  const { archive, host } = lobby;
  const { speed, untimed, motion, contrast, theme, volume, muted } = archive.settings;
  const volumes = Array.from({ length: 11 }, (_, tenths) => tenths * 10);
  const sound: Item[] = [
    { ...toggle("Sound", !muted, (on) => archive.change({ muted: !on })), action: "mute" },
    choice("Volume", volumes, volume, percent, (value) => archive.change({ volume: value })),
  ];
  return {
    kind: "page",
    title: "Settings",
    text: ["Untimed water waits for you, from the next level on. Slowed and untimed results count as assisted."],
    items: [
      choice("Game speed", [25, 50, 75, 100, 125, 150], speed, percent, (value) => archive.change({ speed: value })),
      toggle("Untimed", untimed, (on) => archive.change({ untimed: on })),
      choice("Theme", ["system", "dark", "light"] as const, theme, capitalised, (value) =>
        archive.change({ theme: value }),
      ),
      toggle("High contrast", contrast, (on) => archive.change({ contrast: on })),
      choice("Motion", ["system", "reduced", "full"] as const, motion, capitalised, (value) =>
        archive.change({ motion: value }),
      ),
      ...(host.face === "web" ? sound : []),
      backItem(lobby),
    ],
  };
}
