import { capitalised } from "../../../messages/figures.ts";
import { TILING_WORDS } from "../../../messages/titles.ts";
import { TILING_NAMES, type TilingName } from "../../../pipes/tilings.ts";
import { around } from "../../board/box.ts";
import { type Place, Placement } from "../../board/placement.ts";
import { useApp } from "../context.ts";
import { type ItemProps, Stepper } from "./choices.tsx";

/** The tiling setting, over a picture of each one to press. Keys and a gamepad step through them as with any setting. */
export function TilingPicker({ item, index }: ItemProps) {
  const app = useApp();
  const now = TILING_NAMES.indexOf(item.tiling ?? "square");
  return (
    <div class="tilings">
      <Stepper item={item} index={index} />
      <div class="pictures">
        {TILING_NAMES.map((name, at) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            title={capitalised(TILING_WORDS[name])}
            aria-pressed={at === now}
            onClick={() => at === now || app.choose(index, at - now)}
          >
            <TilingPicture name={name} />
          </button>
        ))}
      </div>
    </div>
  );
}

/** How many cells show on each side of the middle. */
const HALF = 1.35;

/** A patch of a tiling, with a pipe that winds across it. */
function TilingPicture({ name }: { name: TilingName }) {
  const placement = new Placement({ width: 12, height: 12, wrap: false, tiling: name }, 0);
  const middle = placement.placeAt([placement.columns / 2, placement.rows / 2]) as Place;
  const places = placement.placesIn(around(middle.x, middle.y, HALF + placement.reach));
  const masks = pipeThrough(placement, middle.square);
  return (
    <svg viewBox={`${middle.x - HALF} ${middle.y - HALF} ${2 * HALF} ${2 * HALF}`} aria-hidden="true">
      {places.map(({ square, x, y }) => {
        const shape = placement.shapeOf(square);
        return (
          <g key={square} transform={`translate(${x} ${y})`}>
            <path class={shape.slot.polygon} d={shape.outline(0.05)} />
            <path class="pipe" d={shape.pipes(masks.get(square) ?? 0)} />
          </g>
        );
      })}
    </svg>
  );
}

/** From a tile, both ways: always by the side that is nearest to a bearing, which swings from one tile to the next. */
function pipeThrough({ mesh }: Placement, middle: number): Map<number, number> {
  const masks = new Map<number, number>();
  for (const bearing of [90, 270]) {
    for (let step = 0, square = middle; step < 5; step++) {
      const taken = masks.get(square) ?? 0;
      const aim = bearing + (step % 2 ? -50 : step ? 50 : 5);
      const off = (edge: { bearing: number }) => -Math.cos(((edge.bearing - aim) * Math.PI) / 180);
      const [{ side }] = mesh
        .slotOf(square)
        .edges.filter(({ side }) => !(side & taken))
        .sort((a, b) => off(a) - off(b));
      masks.set(square, taken | side);
      masks.set(mesh.beyond(square, side), mesh.opposite(square, side));
      square = mesh.beyond(square, side);
    }
  }
  return masks;
}
