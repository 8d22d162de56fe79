import * as v from "valibot";
import type { Scene } from "../../game/scene.ts";
import { seedOf } from "../../pipes/random.ts";
import type { DeviceEntries } from "../../profile/entries.ts";

const KEY = "views";
const BOARDS_KEPT = 20;

const PairSchema = v.pipe(v.tuple([v.pipe(v.number(), v.finite()), v.pipe(v.number(), v.finite())]), v.readonly());

const ViewpointSchema = v.object({
  /** How far a wrapping board has been moved round, in columns and rows. */
  shift: v.optional(PairSchema),
  /** The page's: a square's side in CSS pixels, or 0 for the whole board, and the board's point that is mid-screen. */
  camera: v.optional(v.object({ size: v.pipe(v.number(), v.finite()), middle: PairSchema })),
  /** The terminal's: steps from the size that fits best. */
  zoom: v.optional(v.pipe(v.number(), v.integer())),
});

const StoredSchema = v.array(v.tuple([v.number(), ViewpointSchema]));

/** How the player has chosen to look at a board. */
export type Viewpoint = v.InferOutput<typeof ViewpointSchema>;

/** Remembers zoom, pan and shift for the last few boards. They suit this screen only, so they are never exported. */
export class Viewpoints {
  private known?: Map<number, Viewpoint>;
  private readonly keys = new WeakMap<object, number>();

  constructor(private readonly device: DeviceEntries) {}

  of(scene: Scene): Viewpoint {
    this.known ??= this.read();
    return (this.known.size > 0 && this.known.get(this.keyOf(scene))) || {};
  }

  change(scene: Scene, change: Viewpoint): void {
    const [key, viewpoint] = [this.keyOf(scene), { ...this.of(scene), ...change }];
    // Another tab may have stored its own since.
    const others = [...this.read()].filter(([other]) => other !== key).slice(1 - BOARDS_KEPT);
    this.known = new Map([...others, [key, viewpoint]]);
    this.device.set(KEY, JSON.stringify([...this.known]));
  }

  private read(): Map<number, Viewpoint> {
    try {
      return new Map(v.parse(StoredSchema, JSON.parse(this.device.get(KEY) ?? "[]")));
    } catch {
      return new Map();
    }
  }

  /** A board is known by how it began, so a game that has no moves and no save yet is known too. */
  private keyOf(scene: Scene): number {
    const board = scene.board ? scene.game.start : scene.game.level;
    const masks = () => ("tiles" in board ? board.tiles : board.pieces.map(({ mask }) => mask));
    const key = this.keys.get(board) ?? seedOf(`${board.grid.width} ${masks().join()}`);
    this.keys.set(board, key);
    return key;
  }
}
