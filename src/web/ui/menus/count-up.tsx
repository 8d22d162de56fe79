import { useEffect, useState } from "preact/hooks";
import { easeOut } from "../../board/motion.ts";
import { useApp } from "../context.ts";

/** Milliseconds. The stars in style/result.css fill over the same time. */
const COUNT_TIME = 1300;

/** A figure that counts up. Only its look does: its text is the final figure from the start, for a screen reader. */
export function CountUp({ from, to, words }: { from: number; to: number; words: (figure: number) => string }) {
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
