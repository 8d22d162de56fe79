import { PAGE } from "../../../messages/page.ts";
import { useApp } from "../context.ts";
import { useTyping } from "./use-typing.ts";

/** Where a board, a link or a code is typed or pasted. Until it has the focus, a paste is opened at once. */
export function PasteBox() {
  const app = useApp();
  const { faceState } = app;
  return (
    <>
      <textarea
        ref={useTyping<HTMLTextAreaElement>(false)}
        aria-label={PAGE.pasteBox}
        placeholder={PAGE.pasteHere}
        spellcheck={false}
        autocapitalize="off"
        value={faceState.typed}
        onInput={({ currentTarget }) => {
          faceState.typed = currentTarget.value;
        }}
      />
      <button type="button" class="own" onClick={() => app.open(faceState.typed)}>
        {PAGE.open}
      </button>
    </>
  );
}
