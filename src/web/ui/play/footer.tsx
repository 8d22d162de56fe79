import type { Status } from "../../../app/status.ts";
import { PAGE } from "../../../messages/page.ts";

/** The words under the board. */
export function Footer({ status: { prompt, working, assisted } }: { status: Status }) {
  return (
    <footer class={working && "working"}>
      <p>
        {assisted && <em>{PAGE.assisted}</em>} {prompt}
      </p>
      {working?.map((line) => (
        <code key={line}>{line}</code>
      ))}
    </footer>
  );
}
