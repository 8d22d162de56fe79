import { keyName } from "../../messages/names.ts";
import { ACTION_NAMES, askForInput, CONTROLS, displaced, HALF_NAMES, LAYOUT_NAMES } from "../../messages/settings.ts";
import type { Bindings } from "../controls/bindings.ts";
import type { Action } from "../controls/keys.ts";
import { PAD_FAMILIES } from "../controls/pad.ts";
import type { MenuContext } from "./context.ts";
import { backItem, choice, link } from "./items.ts";
import type { Item, Menu } from "./menu.ts";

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
  const { controls, profile, host } = context;
  const names = host.can.has("sound") ? NAMES : { ...NAMES, mute: undefined };
  const keys = remapItem(context, { title: CONTROLS.keys, device: "keys", names, bindings: () => controls.keys });
  const halves = remapItem(context, {
    title: CONTROLS.keysForTwo,
    device: "keys",
    names: HALF_NAMES,
    bindings: () => controls.halves,
  });
  const pads = PAD_FAMILIES.map((family) =>
    remapItem(context, { title: CONTROLS[family], device: "pad", names, bindings: () => controls.pad(family) }),
  );
  const layout = choice(
    CONTROLS.layout,
    Object.keys(LAYOUT_NAMES) as (keyof typeof LAYOUT_NAMES)[],
    profile.settings.layout,
    (name) => LAYOUT_NAMES[name],
    (name) => profile.change({ layout: name }),
  );
  return {
    kind: "page",
    title: CONTROLS.title,
    items: [
      keys,
      halves,
      ...(host.can.has("gamepad") ? pads : []),
      ...(host.can.has("key-places") ? [] : [layout]),
      backItem(context),
    ],
  };
}

function remapItem<Name extends string>(context: MenuContext, table: Remappable<Name>): Item {
  return { ...link(context, table.title, () => remapMenu(context, table)), sign: table.device };
}

function remapMenu<Name extends string>(context: MenuContext, table: Remappable<Name>): Menu {
  const { title, device, names } = table;
  const bindings = table.bindings();
  const listed = (Object.keys(names) as Name[]).filter((action) => names[action] && bindings.actions.includes(action));
  return {
    kind: "page",
    title,
    text: [CONTROLS.choose, ...(device === "keys" ? [CONTROLS.fixedKeys] : [])],
    items: [
      ...listed.map((action) => ({
        ...link(context, names[action] ?? action, () => awaitingMenu(context, table, action)),
        value: inputsLabel(context, table, action) || CONTROLS.none,
      })),
      { label: CONTROLS.reset, choose: () => context.profile.change({ bindings: bindings.reset() }) },
      backItem(context),
    ],
  };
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
  return {
    kind: "page",
    title: names[action] ?? action,
    text: [askForInput(device)],
    awaits: { device, take },
    items: [{ ...backItem(context), label: CONTROLS.cancel }],
  };
}
