import { keyName } from "../../messages/names.ts";
import { ACTION_NAMES, askForInput, CONTROLS, displaced, HALF_NAMES, LAYOUT_NAMES } from "../../messages/settings.ts";
import type { Bindings } from "../controls/bindings.ts";
import type { Action } from "../controls/keys.ts";
import { PAD_FAMILIES } from "../controls/pad.ts";
import type { MenuContext } from "./context.ts";
import { cancelItem, link, setting } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";

/** Esc has no name here, because it is always the way out. */
const NAMES: Record<Exclude<Action, "back">, string> = ACTION_NAMES;

/** A table of keys or buttons that the player may change. */
interface Remappable<Name extends string> {
  readonly title: string;
  readonly device: "keys" | "pad";
  /** What to call each action, in the order to list them. */
  readonly names: Partial<Record<Name, string>>;
  bindings(): Bindings<Name>;
}

export function controlsMenu(context: MenuContext): Menu {
  const { controls, host } = context;
  const names = host.can.has("sound") ? NAMES : { ...NAMES, mute: undefined };
  const halves = () => controls.halves;
  const pads = PAD_FAMILIES.map((family) =>
    remapItem(context, { title: CONTROLS[family], device: "pad", names, bindings: () => controls.pad(family) }),
  );
  const layouts = Object.keys(LAYOUT_NAMES) as (keyof typeof LAYOUT_NAMES)[];
  return page(context, {
    title: CONTROLS.title,
    items: [
      remapItem(context, { title: CONTROLS.keys, device: "keys", names, bindings: () => controls.keys }),
      remapItem(context, { title: CONTROLS.keysForTwo, device: "keys", names: HALF_NAMES, bindings: halves }),
      ...(host.can.has("gamepad") ? pads : []),
      !host.can.has("key-places") && setting(context, "layout", CONTROLS.layout, layouts, (name) => LAYOUT_NAMES[name]),
    ],
  });
}

function remapItem<Name extends string>(context: MenuContext, table: Remappable<Name>): Item {
  return { ...link(context, table.title, () => remapMenu(context, table)), sign: table.device };
}

function remapMenu<Name extends string>(context: MenuContext, table: Remappable<Name>): Menu {
  const { title, device, names } = table;
  const bindings = table.bindings();
  const listed = (Object.keys(names) as Name[]).filter((action) => names[action] && bindings.actions.includes(action));
  return page(context, {
    title,
    text: [CONTROLS.choose, device === "keys" && CONTROLS.fixedKeys],
    items: [
      ...listed.map((action) => ({
        ...link(context, names[action] ?? action, () => awaitingMenu(context, table, action)),
        value: inputsLabel(context, table, action) || CONTROLS.none,
      })),
      { label: CONTROLS.reset, choose: () => context.profile.change({ bindings: bindings.reset() }) },
    ],
  });
}

function inputsLabel<Name extends string>({ controls }: MenuContext, table: Remappable<Name>, action: Name): string {
  const inputs = table.bindings().inputsOf(action).slice(0, 2);
  return inputs.map(table.device === "keys" ? keyName : controls.buttonLabel).join(", ");
}

function awaitingMenu<Name extends string>(context: MenuContext, table: Remappable<Name>, action: Name): Menu {
  const { device, names } = table;
  const take = (input: string) => {
    const losers = table.bindings().rivalsOf(action, input);
    context.profile.change({ bindings: table.bindings().rebound(action, input) });
    context.back();
    for (const loser of losers) context.notify(displaced(names[loser] ?? loser, inputsLabel(context, table, loser)));
  };
  return page(context, {
    title: names[action] ?? action,
    text: [askForInput(device)],
    awaits: { device, take },
    last: cancelItem(context),
  });
}
