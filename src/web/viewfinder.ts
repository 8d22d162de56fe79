import type { Viewpoint, Viewpoints } from "../app/services/viewpoints.ts";
import { gridOf, layingIn, type Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";
import type { Point } from "../pipes/tilings.ts";
import type { View } from "./board/view.ts";

/** A view's zoom and pan, in terms that hold for a room of any size, turned or not. */
type Camera = NonNullable<Viewpoint["camera"]>;

function middleOf({ room }: View): Point {
  return [(room.left + room.right) / 2, (room.top + room.bottom) / 2];
}

export function cameraOf(view: View): Camera {
  const [x, y] = view.toCells(middleOf(view));
  return { size: view.zoomed ? view.size / view.setting.ratio : 0, middle: view.turn ? [y, view.columns - x] : [x, y] };
}

export function aimCamera(view: View, { size, middle }: Camera): void {
  view.zoomBy((size * view.setting.ratio) / view.size);
  const [x, y] = view.turn ? [view.columns - middle[1], middle[0]] : middle;
  centreOn(view, [view.left + x * view.size, view.top + y * view.size]);
}

/** Leaves the view alone if a square is well within it, and otherwise puts the square in the middle. */
export function bringIntoView(view: View, square: Square): void {
  const { room, size } = view;
  const [x, y] = view.centreOf(square);
  if (Math.min(x - room.left, room.right - x, y - room.top, room.bottom - y) < size / 2) centreOn(view, [x, y]);
}

function centreOn(view: View, [x, y]: Point): void {
  const [middleX, middleY] = middleOf(view);
  view.pan(middleX - x, middleY - y);
}

/** Ticks after which a level is being continued, and not begun. */
const BEGUN = ticksOf(1);

/** The editor makes a new board at each edit, and there the view holds until the size changes. */
function isSameBoard(before: Scene, now: Scene): boolean {
  const [old, grid] = [gridOf(before), gridOf(now)];
  return before.editing && now.editing ? old.width === grid.width && old.height === grid.height : old === grid;
}

/** Decides which part of a big board is in view: what the player last chose, unless something elsewhere needs seeing. */
export class Viewfinder {
  private scene?: Scene;
  private camera?: Camera;
  /** The keyboard's cursor, when the view last made sure of it. */
  private followed?: Square;

  constructor(private readonly viewpoints: Viewpoints) {}

  /** Aims a view that has just been made. `start` is where play begins, for a board that is new to this pane. */
  adopt(view: View, scene: Scene, start: Square): void {
    if (view.setting.overview) return;
    const known = this.scene && isSameBoard(this.scene, scene);
    this.scene = scene;
    if (!known) {
      this.camera = this.viewpoints.of(scene).camera;
      this.followed = undefined;
    }
    if (this.camera) aimCamera(view, this.camera);
    // The fuse is burning, so a level opens on its source wherever the view was left before.
    const beginning = !known && layingIn(scene)?.game.phase === "waiting" && scene.game.tick < BEGUN;
    if (!this.camera || beginning) bringIntoView(view, start);
    if (this.camera) this.note(view);
  }

  /**
   * Shows a square that was acted on from afar, or else the keyboard's cursor if it has moved. Says whether that pans.
   * A square that is `hinted` at is shown with its neighbours, of which the hint speaks.
   */
  follow(view: View, attention: Square | undefined, keyed: Square | undefined, hinted = false): boolean {
    const { left, top } = view;
    const stepped = keyed !== undefined && keyed !== this.followed;
    this.followed = keyed;
    if (!view.zoomed) return false;
    if (attention !== undefined) bringIntoView(view, attention);
    else if (stepped) view.reveal(keyed);
    if (attention !== undefined && hinted) view.reveal(attention);
    if (view.left === left && view.top === top) return false;
    this.note(view);
    this.store();
    return true;
  }

  /** The player has moved the view. */
  note(view: View): void {
    if (!view.setting.overview) this.camera = cameraOf(view);
  }

  store(): void {
    const { scene, camera } = this;
    if (scene && camera && !scene.editing) this.viewpoints.change(scene, { camera });
  }
}
