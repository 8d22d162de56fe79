import type { TextEntry } from "../../../app/menus/menu.ts";
import { useApp } from "../context.ts";
import { useTyping } from "./use-typing.ts";

/** A line of text that the menu asks for. Enter, Up and Down in it go to the menu, whose first item stays lit. */
export function EntryBox({ entry: { label, value, most } }: { entry: TextEntry }) {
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
