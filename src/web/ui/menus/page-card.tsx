import type { Menu } from "../../../app/menus/menu.ts";
import { PanelOf } from "../panels/panel.tsx";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { CopyBox } from "./copy-box.tsx";
import { EntryBox } from "./entry-box.tsx";
import { Figures } from "./figures.tsx";
import { Highlights } from "./highlights.tsx";
import { Paragraphs } from "./paragraphs.tsx";
import { PasteBox } from "./paste-box.tsx";
import { QrCode } from "./qr-code.tsx";

/** An ordinary menu: words, then a table, then a box of text, then its items. */
export function PageCard({ menu }: { menu: Menu }) {
  const { panel, items } = menu;
  return (
    <Card menu={menu}>
      {menu.highlights && <Highlights menu={menu} />}
      <Paragraphs text={menu.text} />
      <Figures rows={menu.rows} />
      {menu.entry && <EntryBox entry={menu.entry} />}
      {menu.copyable && <CopyBox text={menu.copyable} />}
      {menu.copyable && menu.scannable && <QrCode text={menu.copyable} />}
      {menu.takesPaste && <PasteBox />}
      {panel && panel.from > 0 && <Choices items={items.slice(0, panel.from)} />}
      {panel && <PanelOf panel={panel} items={items} />}
      <Choices items={items} from={panel?.to} />
    </Card>
  );
}
