import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Menu, TextEntry } from "../../../app/menus/menu.ts";
import { qrOf } from "../../../formats/pictures/qr.ts";
import { CHALLENGE } from "../../../messages/challenge.ts";
import { PAGE } from "../../../messages/page.ts";
import { useApp } from "../context.ts";

/** The text that a menu asks for, or gives to be copied. */
export function Boxes({ menu: { entry, copyable, scannable, takesPaste } }: { menu: Menu }) {
  return (
    <>
      {entry && <EntryBox entry={entry} />}
      {copyable && <CopyBox text={copyable} />}
      {copyable && scannable && <QrCode text={copyable} />}
      {takesPaste && <PasteBox />}
    </>
  );
}

/** A line of text that the menu asks for. Enter, Up and Down in it go to the menu, whose first item stays lit. */
function EntryBox({ entry: { label, value, most } }: { entry: TextEntry }) {
  const app = useApp();
  return (
    <label class="entry">
      {label}
      <input
        type="text"
        ref={useTyping<HTMLInputElement>(app.controls.device !== "pad")}
        value={value}
        maxLength={most}
        enterKeyHint="go"
        onFocus={() => app.focusOn(0)}
        onInput={({ currentTarget }) => app.enter(currentTarget.value)}
      />
    </label>
  );
}

/** Where a board, a link or a code is typed or pasted. Until it has the focus, a paste is opened at once. */
function PasteBox() {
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

/** A ref for a menu's one box of text. Whatever is typed on that menu goes into the box, and sets off no shortcut. */
function useTyping<Box extends HTMLElement>(takesFocus: boolean) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    if (takesFocus) ref.current?.focus();
    const takeTyping = (event: KeyboardEvent) => {
      const typed = /^(\S|Backspace|Process|Dead)$/u.test(event.key) && !event.metaKey;
      if (typed && (!event.ctrlKey || event.getModifierState("AltGraph"))) ref.current?.focus();
    };
    addEventListener("keydown", takeTyping, true);
    return () => removeEventListener("keydown", takeTyping, true);
  }, []);
  return ref;
}

function CopyBox({ text }: { text: string }) {
  return (
    <textarea aria-label={PAGE.copyBox} readOnly value={text} onFocus={({ currentTarget }) => currentTarget.select()} />
  );
}

/** Always dark on white with a clear margin, whatever the theme, because that is what cameras look for. */
export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => qrOf(text), [text]);
  if (!code) return null;
  return (
    <svg class="qr" role="img" aria-label={CHALLENGE.qr} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={code.path} />
    </svg>
  );
}
