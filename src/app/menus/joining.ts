import { SEATS } from "../../laying/pair.ts";
import { PLAYERS } from "../../messages/names.ts";
import { JOINING } from "../../messages/versus-menus.ts";
import { deviceName } from "../controls/hands.ts";
import type { MenuContext } from "./context.ts";
import { homeItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";

/** Covers a game for two people until both seats have a device. A pointer joins by pressing on a seat. */
export function joiningMenu(context: MenuContext): Menu {
  const { controls } = context;
  const { seating } = controls;
  const { devices, full, lost } = seating;
  const name = (seat: number) => (devices[seat] === undefined ? undefined : deviceName(devices[seat], controls));
  const seats = SEATS.map(
    (seat): Item => ({
      label: PLAYERS[seat],
      detail: name(seat) ?? JOINING.waiting,
      portrait: { corner: seat, mood: name(seat) ? "won" : "asleep" },
      choose: () => seating.take(seat, controls.device === "touch" ? "touch" : "mouse"),
    }),
  );
  const choices = JOINING.choices(
    deviceName("left", controls),
    deviceName("right", controls),
    context.host.can.has("gamepad"),
  );
  const label = context.session?.match.begun ? JOINING.carryOn : JOINING.start;
  return page(context, {
    title: lost === undefined ? JOINING.title : JOINING.lost(JOINING.pad(lost)),
    text: [full ? JOINING.ready : JOINING.press, choices],
    joining: true,
    items: [...seats, { label, action: "enter", disabled: !full, choose: () => context.closeMenus() }],
    last: homeItem(context),
    start: full ? seats.length : devices.indexOf(undefined),
    back: () => context.goHome(),
  });
}
