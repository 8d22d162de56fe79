import { type Item, MAP_COLUMNS, type Menu } from "../../../app/menus/menu.ts";
import { levelName } from "../../../messages/page.ts";
import { Icon } from "../art/icon.tsx";
import { Stars } from "../art/stars.tsx";
import { useApp } from "../context.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { Paragraphs } from "./paragraphs.tsx";
import { useItem } from "./use-item.ts";

/** The Campaign's levels, a chapter to a row. */
export function MapCard({ menu }: { menu: Menu }) {
  const { chapters = [], items } = menu;
  const { focus } = useApp();
  const levels = chapters.length * MAP_COLUMNS;
  return (
    <Card menu={menu}>
      <Paragraphs text={menu.text} />
      {chapters.map((name, row) => (
        <div key={name} class="chapter">
          <h2>{name}</h2>
          {items.slice(row * MAP_COLUMNS, (row + 1) * MAP_COLUMNS).map((item, column) => (
            <Level key={item.label} item={item} index={row * MAP_COLUMNS + column} />
          ))}
        </div>
      ))}
      <p class="caption">{focus < levels && `${items[focus].label}. ${items[focus].detail}`}</p>
      <Choices items={items} from={levels} />
    </Card>
  );
}

function Level({ item, index }: { item: Item; index: number }) {
  const { label, detail, stars = 0, disabled } = item;
  const button = useItem(item, index);
  return (
    <button {...button} aria-label={levelName(label, detail, stars)} onPointerMove={button.onFocus}>
      <b>{label}</b> {disabled ? <Icon of="lockTool" /> : <Stars earned={stars} />}
    </button>
  );
}
