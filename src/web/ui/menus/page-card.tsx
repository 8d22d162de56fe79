import type { Menu } from "../../../app/menus/menu.ts";
import { Later } from "../later.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { Paragraphs } from "./paragraphs.tsx";

/** An ordinary menu: words, then a table, then a box of text, then its items. */
export function PageCard({ menu }: { menu: Menu }) {
  const { panel, items } = menu;
  return (
    <Card menu={menu}>
      {menu.highlights && <Later.Highlights menu={menu} />}
      <Paragraphs text={menu.text} />
      <Later.Figures rows={menu.rows} />
      {menu.entry && <Later.EntryBox entry={menu.entry} />}
      {menu.copyable && <Later.CopyBox text={menu.copyable} />}
      {menu.copyable && menu.scannable && <Later.QrCode text={menu.copyable} />}
      {menu.takesPaste && <Later.PasteBox />}
      {panel && panel.from > 0 && <Choices items={items.slice(0, panel.from)} />}
      {panel && <Later.PanelOf panel={panel} items={items} />}
      <Choices items={items} from={panel?.to} />
    </Card>
  );
}
