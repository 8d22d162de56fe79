import type { FunctionComponent } from "preact";
import type { Item } from "../../../app/menus/menu.ts";
import { Later } from "../later.ts";
import { ChoiceButton } from "./choice.tsx";
import { Stepper } from "./stepper.tsx";

function componentFor(item: Item): FunctionComponent<{ item: Item; index: number }> {
  if (item.tiling) return Later.TilingPicker;
  return item.adjust ? Stepper : ChoiceButton;
}

/** A menu's items as a list, leaving out those before `from`, which the card has laid out its own way. */
export function Choices({ items, from = 0 }: { items: readonly Item[]; from?: number }) {
  return (
    <div class="choices">
      {items.slice(from).map((item, offset) => {
        const Kind = componentFor(item);
        return <Kind key={from + offset} item={item} index={from + offset} />;
      })}
    </div>
  );
}
