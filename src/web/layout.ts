import type { Scene } from "../game/scene.ts";
import { layingIn } from "../game/scene.ts";
import type { Bounds } from "../pipes/geometry.ts";
import { groundOf } from "./board/look.ts";
import { View } from "./board/view.ts";

/** In ems: the least width that the numbers over the board need. */
const NARROWEST = 35;

export function boxOf(element: Element): Bounds {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const exact = (length: number) => Math.round(length * devicePixelRatio);
  return { left: exact(left), top: exact(top), right: exact(right), bottom: exact(bottom) };
}

interface Fitting {
  readonly overview: boolean;
  /** Whether it is only the picture on the title screen, whose room is wide even on an upright screen. */
  readonly backdrop: boolean;
  /** Whether what stands round the room must stay where it is. */
  readonly steady: boolean;
}

/** Fits a view of the board into its room, and draws what stands round the room in to meet a board that is smaller. */
export function fitView(scene: Scene, room: HTMLElement, { overview, backdrop, steady }: Fitting): View {
  // The editor's picture must lie as its text does.
  const upright = innerHeight > innerWidth && !scene.editing;
  const ratio = devicePixelRatio;
  // Pieces that drop must fall down the screen.
  const turns = upright && !backdrop && !layingIn(scene)?.game.level.drop;
  const fit = () => new View({ ...groundOf(scene), room: boxOf(room), upright: turns, ratio, overview });
  if (steady || scene.editing) return fit();
  const surround = room.parentElement as HTMLElement;
  surround.style.margin = "";
  const view = fit();
  if (upright || overview || view.dense) return view;

  const { frame, room: whole } = view;
  const narrowest = NARROWEST * Number.parseFloat(getComputedStyle(room).fontSize) * ratio;
  const spare = whole.right - whole.left - Math.max(narrowest, frame.right - frame.left);
  // It gives way as the window narrows, or the words under the board would be measured in a sliver when a phone is turned.
  surround.style.margin = `0 max(0px, ${Math.floor(spare / 2 / ratio) - 1}px + 50vw - ${innerWidth / 2}px)`;
  return fit();
}

/** Puts the frame's element where the view has the frame. */
export function placeFrame({ frame, room, setting: { ratio }, size, placement }: View, element: HTMLElement): void {
  const pixels = (length: number) => `${length / ratio}px`;
  element.toggleAttribute("data-ragged", placement.ragged);
  Object.assign(element.style, {
    left: pixels(frame.left - room.left),
    top: pixels(frame.top - room.top),
    width: pixels(frame.right - frame.left),
    height: pixels(frame.bottom - frame.top),
    borderRadius: pixels(size * 0.18),
  });
}
