import type { RouteView } from "../../game/scene.ts";
import { type Mask, turn } from "../../pipes/side.ts";
import { type Action, PICKS } from "../controls/keys.ts";

/** One shape's place in Route's tray. */
export interface TraySlot {
  /** The shape on the board, and as it lies on the screen. */
  readonly mask: Mask;
  readonly shown: Mask;
  readonly left: number;
  readonly action: Action;
}

/** A tray on a view that is turned so many quarters, in the order of its keys. Two abreast, the elbows make a ring. */
export function slotsOn({ tray }: RouteView, viewTurn: number): TraySlot[] {
  return [...PICKS].flatMap(([shown, action]) =>
    tray.filter(({ mask }) => turn(mask, viewTurn) === shown).map((slot) => ({ ...slot, shown, action })),
  );
}
