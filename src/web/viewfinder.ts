import type { Viewpoints } from "../app/services/viewpoints.ts";
import { gridOf, layingIn, type Scene } from "../game/scene.ts";
import type { Square } from "../pipes/grid.ts";
import { ticksOf } from "../pipes/ticks.ts";
import { aimCamera, bringIntoView, type Camera, cameraOf } from "./board/camera.ts";
import type { View } from "./board/view.ts";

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
