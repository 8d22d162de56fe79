import type { Menu } from "../../../app/menus/menu.ts";
import { RESULT } from "../../../messages/result.ts";
import { SketchArt } from "../art/sketch.tsx";
import { Stars } from "../art/stars.tsx";
import { Still } from "../art/still.tsx";
import { useApp } from "../context.ts";
import { CountUp } from "./count-up.tsx";

/** A game at a glance: its stars, its picture and its one big figure. */
export function Highlights({ menu: { stars, mostStars, total, highlights = {} } }: { menu: Menu }) {
  const { thresholds, count, best, picture, reach } = highlights;
  const { scene } = useApp();
  return (
    <div class="highlights">
      {stars !== undefined && <Stars earned={stars} most={mostStars} thresholds={thresholds} />}
      {picture && <SketchArt sketch={picture} />}
      {scene?.board && <Still scene={scene} />}
      {total && (
        <dl class="score">
          <dt>{total[0]}</dt>
          <dd>{count ? <CountUp {...count} /> : total[1]}</dd>
        </dl>
      )}
      {best && (
        <p class="badge" data-cue="best">
          {RESULT.best}
        </p>
      )}
      {reach && (
        <div class="reach">
          <div class="bar">
            <i style={{ width: `${reach.fraction * 100}%` }} />
          </div>
          {reach.text}
        </div>
      )}
    </div>
  );
}
