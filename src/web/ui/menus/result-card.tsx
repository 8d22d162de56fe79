import type { Menu } from "../../../app/menus/menu.ts";
import { RESULT } from "../../../messages/result.ts";
import { SketchArt } from "../art/sketch.tsx";
import { Stars } from "../art/stars.tsx";
import { Still } from "../art/still.tsx";
import { useApp } from "../context.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { CountUp } from "./count-up.tsx";
import { Figures } from "./figures.tsx";
import { Paragraphs } from "./paragraphs.tsx";

/** How a game ended. It stands beside the board. */
export function ResultCard({ menu }: { menu: Menu }) {
  const { stars, total, highlights = {} } = menu;
  const { thresholds, count, best, picture, reach } = highlights;
  const { scene } = useApp();
  return (
    <Card menu={menu}>
      <div class="highlights">
        {stars !== undefined && <Stars earned={stars} thresholds={thresholds} />}
        {picture && <SketchArt sketch={picture} />}
        {scene?.family === "turning" && <Still scene={scene} />}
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
      <div class="account">
        <Figures rows={menu.rows} />
        <Paragraphs text={menu.text} />
      </div>
      <Choices items={menu.items} />
    </Card>
  );
}
