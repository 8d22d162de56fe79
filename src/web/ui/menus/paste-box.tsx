import { useRef } from "preact/hooks";
import { PAGE } from "../../../messages/page.ts";
import { useApp } from "../context.ts";

/** Where a board, a link or a code is typed or pasted. */
export function PasteBox() {
  const app = useApp();
  const box = useRef<HTMLTextAreaElement>(null);
  return (
    <>
      <textarea ref={box} aria-label={PAGE.pasteBox} placeholder={PAGE.pasteHere} spellcheck={false} />
      <button type="button" class="own" onClick={() => app.open(box.current?.value ?? "")}>
        {PAGE.open}
      </button>
    </>
  );
}
