import { capitalised } from "../../messages/figures.ts";
import { CONTROLS, SETTINGS, TOOLS_MENU } from "../../messages/settings.ts";
import { wantsContrast } from "../services/services.ts";
import type { MenuContext } from "./context.ts";
import { controlsMenu } from "./controls.ts";
import { link, type Maybe, seatItem, setting, settingToggle, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";

const percent = (value: number) => `${value}%`;

const SPEEDS = [25, 50, 75, 100, 125, 150];
const VOLUMES = Array.from({ length: 11 }, (_, tenths) => tenths * 10);

export function settingsMenu(context: MenuContext): Menu {
  const { profile, host } = context;
  const sound: Item[] = [
    { ...toggle(SETTINGS.sound, !profile.settings.muted, (on) => profile.change({ muted: !on })), action: "mute" },
    setting(context, "volume", SETTINGS.effects, VOLUMES, percent),
    setting(context, "music", SETTINGS.music, VOLUMES, percent),
  ];
  return page(context, {
    title: SETTINGS.title,
    text: [SETTINGS.about],
    wide: true,
    items: [
      setting(context, "speed", SETTINGS.speed, SPEEDS, percent),
      settingToggle(context, "untimed", SETTINGS.untimed),
      setting(context, "theme", SETTINGS.theme, ["system", "dark", "light"], capitalised),
      settingToggle(context, "hideClock", SETTINGS.hideClock),
      toggle(SETTINGS.contrast, wantsContrast(context), (contrast) => profile.change({ contrast })),
      setting(context, "motion", SETTINGS.motion, ["system", "reduced", "full"], capitalised),
      ...(host.can.has("sound") ? sound : []),
      link(context, CONTROLS.title, controlsMenu),
      toolsItem(context),
    ],
  });
}

export function toolsItem(context: MenuContext): Item {
  return link(context, TOOLS_MENU.title, toolsMenu);
}

function toolsMenu(context: MenuContext): Menu {
  const direction = (back: boolean) => (back ? TOOLS_MENU.anticlockwise : TOOLS_MENU.clockwise);
  return page(context, {
    title: TOOLS_MENU.title,
    text: [TOOLS_MENU.text],
    items: [
      checkpointItem(context, "checkpoint"),
      checkpointItem(context, "return"),
      setting(context, "anticlockwise", TOOLS_MENU.direction, [false, true], direction),
      settingToggle(context, "autoTurn", TOOLS_MENU.autoTurn),
      { ...settingToggle(context, "groupColours", TOOLS_MENU.groupColours), action: "colours" },
    ],
  });
}

/** A gamepad has no buttons to spare for these, so they are here as well as beside the board. */
function checkpointItem(context: MenuContext, action: "checkpoint" | "return"): Maybe<Item> {
  const button = context.session?.seat.status().buttons.find((shown) => shown.action === action);
  return button && { ...seatItem(context, TOOLS_MENU[action], action), disabled: button.disabled };
}
