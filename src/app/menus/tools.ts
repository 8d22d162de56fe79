import { TOOLS_MENU } from "../../messages/settings.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice, link, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

export function toolsItem(context: MenuContext): Item {
  return link(context, TOOLS_MENU.title, toolsMenu);
}

function toolsMenu(context: MenuContext): Menu {
  const { profile } = context;
  const { anticlockwise, autoTurn, groupColours } = profile.settings;
  const direction = (back: boolean) => (back ? TOOLS_MENU.anticlockwise : TOOLS_MENU.clockwise);
  return {
    kind: "page",
    title: TOOLS_MENU.title,
    text: [TOOLS_MENU.text],
    items: [
      ...checkpointItems(context),
      choice(TOOLS_MENU.direction, [false, true], anticlockwise, direction, (back) =>
        profile.change({ anticlockwise: back }),
      ),
      toggle(TOOLS_MENU.autoTurn, autoTurn, (on) => profile.change({ autoTurn: on })),
      {
        ...toggle(TOOLS_MENU.groupColours, groupColours, (on) => profile.change({ groupColours: on })),
        action: "colours",
      },
      backItem(context),
    ],
  };
}

/** A gamepad has no buttons to spare for these, so they are here as well as beside the board. */
function checkpointItems(context: MenuContext): Item[] {
  const { session } = context;
  const buttons = session?.seat.status().buttons ?? [];
  return (["checkpoint", "return"] as const).flatMap((action) => {
    const button = buttons.find((shown) => shown.action === action);
    const choose = () => {
      context.closeMenus();
      session?.seat.act(action);
    };
    return button ? [{ label: TOOLS_MENU[action], action, disabled: button.disabled, choose }] : [];
  });
}
