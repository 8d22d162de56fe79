import type { Entry } from "../../../app/menus/menu.ts";
import { useApp } from "../context.ts";

/** A line of text that the menu asks for. Enter in it chooses the menu's first item. */
export function EntryBox({ entry: { label, value, most } }: { entry: Entry }) {
  const app = useApp();
  return (
    <label class="entry">
      {label}
      <input
        type="text"
        value={value}
        maxLength={most}
        onInput={({ currentTarget }) => app.enter(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && app.choose(0)}
      />
    </label>
  );
}
