import type { World } from "../../catalog/worlds.ts";
import { type Layer, SCENES } from "./scenes.ts";
import { HEIGHT, WIDTH } from "./shapes.ts";

const drawn: Layer[][] = [];

/** A chapter's landscape, which fills whatever holds it. */
export function Scenery({ world }: { readonly world: World }) {
  drawn[world] ??= SCENES[world]();
  return (
    <svg class="scenery" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      {drawn[world].map(([paint, shape, opacity]) => (
        <path key={shape} d={shape} fill={`var(--${paint})`} fill-opacity={opacity} />
      ))}
    </svg>
  );
}
