import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../../../app/play/status.ts";
import { maskAt } from "../../../formats/boards/glyph.ts";
import { maskName } from "../../../messages/names.ts";
import { PAGE } from "../../../messages/page.ts";
import { sidesOf } from "../../../pipes/side.ts";
import { pointTowards } from "../../board/run.ts";

/** Characters. Words this long may have to be scrolled, and so must be in reach of a keyboard. */
const SCROLLS_FROM = 200;

/** The words under the board. Long ones take some room from the board, and keep it so that the board does not jump back. */
export function Footer({ status: { title, prompt, working, assisted } }: { status: Status }) {
  const footer = useRef<HTMLElement>(null);
  useLayoutEffect(
    () => holdTallest(footer.current as HTMLElement),
    [title, working !== undefined, innerWidth, innerHeight],
  );
  return (
    <footer ref={footer} class={working && "working"}>
      <p tabIndex={prompt.length > SCROLLS_FROM ? 0 : undefined}>
        {assisted && <em>{PAGE.assisted}</em>} <WithShapes text={prompt} />
      </p>
      {working?.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </footer>
  );
}

/** Few typefaces have box characters, and none shows which side of its square a corner opens on. */
function WithShapes({ text }: { text: string }) {
  return text.split(/([─│└┌┐┘┼])/).map((part, at) => {
    const mask = at % 2 ? maskAt(part, 0) : undefined;
    if (!mask) return part;
    const limbs = sidesOf(mask).map((side) => `M0 0l${pointTowards(side, 10).join(" ")}`);
    return (
      <svg key={at} class="shape" viewBox="-10 -10 20 20" role="img" aria-label={maskName(mask)}>
        <path d={limbs.join("")} stroke-linecap="round" />
      </svg>
    );
  });
}

/** Measuring after each change of words would make the browser lay the page out twice. Returns how to let go. */
function holdTallest(footer: HTMLElement): () => void {
  const watcher = new ResizeObserver(([{ borderBoxSize }]) =>
    footer.style.setProperty("--tallest", `${borderBoxSize[0].blockSize}px`),
  );
  watcher.observe(footer);
  return () => {
    watcher.disconnect();
    footer.style.removeProperty("--tallest");
  };
}
