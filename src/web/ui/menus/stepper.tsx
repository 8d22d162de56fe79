import type { Item } from "../../../app/menus/menu.ts";
import { stepName } from "../../../messages/page.ts";
import { Icon } from "../art/icon.tsx";
import { useApp } from "../context.ts";
import { ChoiceButton } from "./choice.tsx";

/** A setting, with an arrow either side of its value. */
export function Stepper({ item, index }: { item: Item; index: number }) {
  const app = useApp();
  const arrow = (by: 1 | -1) => (
    <button
      type="button"
      class="step"
      tabIndex={-1}
      aria-disabled={item.end === by || undefined}
      aria-label={stepName(by, item.label)}
      onClick={() => app.choose(index, by)}
    >
      <Icon of={by > 0 ? "right" : "left"} />
    </button>
  );
  return (
    <div class="setting">
      <ChoiceButton item={item} index={index} />
      {arrow(-1)}
      {arrow(1)}
    </div>
  );
}
