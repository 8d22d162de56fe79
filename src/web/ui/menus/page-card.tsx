import type { Menu } from "../../../app/menus/menu.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { CopyBox } from "./copy-box.tsx";
import { Figures } from "./figures.tsx";
import { Paragraphs } from "./paragraphs.tsx";
import { PasteBox } from "./paste-box.tsx";

/** An ordinary menu: words, then a table, then a box of text, then its items. */
export function PageCard({ menu }: { menu: Menu }) {
  return (
    <Card menu={menu}>
      <Paragraphs text={menu.text} />
      <Figures rows={menu.rows} total={menu.total} />
      {menu.copyable && <CopyBox text={menu.copyable} />}
      {menu.takesPaste && <PasteBox />}
      <Choices items={menu.items} />
    </Card>
  );
}
