import { useLayoutEffect, useRef } from "preact/hooks";

/** A ref for a menu's one box of text. Whatever is typed on that menu goes into the box, and sets off no shortcut. */
export function useTyping<Box extends HTMLElement>(takesFocus: boolean) {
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
