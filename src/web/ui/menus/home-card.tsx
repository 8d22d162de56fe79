import type { Item, Menu } from "../../../app/menus/menu.ts";
import type { Sketch } from "../../../game/sketch.ts";
import { SketchArt } from "../art/sketch.tsx";
import { Wordmark } from "../art/wordmark.tsx";
import { classes } from "../classes.ts";
import { Card } from "./card.tsx";
import { ChoiceButton } from "./choice.tsx";
import { Paragraphs } from "./paragraphs.tsx";
import { useItem } from "./use-item.ts";

/** The title screen. Its items stand in the menu's own rows, so that the arrow keys go where they point. */
export function HomeCard({ menu }: { menu: Menu }) {
  const { items, grid = [] } = menu;
  return (
    <Card menu={menu} heading={<Wordmark name={menu.title} />}>
      <Paragraphs text={menu.text} />
      {grid.map((row, at) => (
        <div key={row[0]} class={classes("choices", at === 0 && "first", at === grid.length - 1 && "rest")}>
          {row.map((index) => {
            const item = items[index];
            const { label, picture } = item;
            return picture ? (
              <Mode key={label} item={item} picture={picture} index={index} />
            ) : (
              <ChoiceButton key={label} item={item} index={index} />
            );
          })}
        </div>
      ))}
    </Card>
  );
}

function Mode({ item, picture, index }: { item: Item; picture: Sketch; index: number }) {
  return (
    <button {...useItem(item, index)} data-mode>
      <b>{item.label}</b> <small>{item.detail}</small>
      <SketchArt sketch={picture} />
    </button>
  );
}
