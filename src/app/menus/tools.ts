import { TOOLS_MENU as WORDS } from "../../messages/tools.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice, link, toggle } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

export function toolsItem(context: MenuContext): Item {
  return link(context, WORDS.title, toolsMenu);
}

function toolsMenu(context: MenuContext): Menu {
  const { profile } = context;
  const { anticlockwise, autoTurn, groupColours } = profile.settings;
  const direction = (back: boolean) => (back ? WORDS.anticlockwise : WORDS.clockwise);
  return {
    kind: "page",
    title: WORDS.title,
    text: [WORDS.text],
    items: [
      ...checkpointItems(context),
      choice(WORDS.direction, [false, true], anticlockwise, direction, (back) =>
        profile.change({ anticlockwise: back }),
      ),
      toggle(WORDS.autoTurn, autoTurn, (on) => profile.change({ autoTurn: on })),
      { ...toggle(WORDS.groupColours, groupColours, (on) => profile.change({ groupColours: on })), action: "colours" },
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
    return button ? [{ label: WORDS[action], action, disabled: button.disabled, choose }] : [];
  });
}
