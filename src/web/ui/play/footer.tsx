import { useLayoutEffect, useRef } from "preact/hooks";
import type { Status } from "../../../app/status.ts";
import { PAGE } from "../../../messages/page.ts";

/** The words under the board. Long ones take room from the board, and keep it so that the board does not jump back. */
export function Footer({ status: { title, prompt, working, assisted } }: { status: Status }) {
  const footer = useRef<HTMLElement>(null);
  const setting = [title, working !== undefined, innerWidth, innerHeight];
  useLayoutEffect(() => void footer.current?.style.removeProperty("--tallest"), setting);
  useLayoutEffect(
    () => footer.current?.style.setProperty("--tallest", `${footer.current.getBoundingClientRect().height}px`),
    [...setting, prompt, working?.join()],
  );
  return (
    <footer ref={footer} class={working && "working"}>
      <p>
        {assisted && <em>{PAGE.assisted}</em>} {prompt}
      </p>
      {working?.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </footer>
  );
}
