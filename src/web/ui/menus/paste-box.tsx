import { PAGE } from "../../../messages/page.ts";
import { useApp } from "../context.ts";

/** Where a board, a link or a code is typed or pasted. */
export function PasteBox() {
  const app = useApp();
  const { faceState } = app;
  return (
    <>
      <textarea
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
