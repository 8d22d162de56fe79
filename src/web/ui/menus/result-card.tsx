import { useEffect, useState } from "preact/hooks";
import type { Menu } from "../../../app/menus/menu.ts";
import { RESULT } from "../../../messages/result.ts";
import { easeOut } from "../../board/motion.ts";
import { Still } from "../art/drawings.tsx";
import { SketchArt } from "../art/sketch.tsx";
import { Stars } from "../art/stars.tsx";
import { useApp } from "../context.ts";
import { Card, Figures, Paragraphs } from "./cards.tsx";
import { Choices } from "./choices.tsx";

/** How a game ended. It stands beside the board. */
export function ResultCard({ menu }: { menu: Menu }) {
  return (
    <Card menu={menu}>
      <Highlights menu={menu} />
      <div class="account">
        <Figures rows={menu.rows} />
        <Paragraphs text={menu.text} />
      </div>
      <Choices items={menu.items} />
    </Card>
  );
}

/** Milliseconds. The stars in style/result.css fill over the same time. */
const COUNT_TIME = 1300;

/** A figure that counts up. Only its look does: its text is the final figure from the start, for a screen reader. */
function CountUp({ from, to, words }: { from: number; to: number; words: (figure: number) => string }) {
  const [progress, setProgress] = useState(useApp().still ? 1 : 0);
  const counting = progress < 1;
  useEffect(() => {
    if (!counting) return undefined;
    const start = performance.now();
    let frame = requestAnimationFrame(function count() {
      setProgress((performance.now() - start) / COUNT_TIME);
      frame = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(frame);
  }, [counting]);
  return (
    <span class="count">
      <span>{words(to)}</span>
      {counting && (
        <i aria-hidden="true" data-cue="count" data-text={words(Math.round(from + (to - from) * easeOut(progress)))} />
      )}
    </span>
  );
}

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
