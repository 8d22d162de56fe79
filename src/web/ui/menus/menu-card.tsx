import type { FunctionComponent } from "preact";
import type { Menu } from "../../../app/menus/menu.ts";
import { Later } from "../later.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { HomeCard } from "./home-card.tsx";
import { Paragraphs } from "./paragraphs.tsx";

const CARDS: Record<Menu["kind"], FunctionComponent<{ menu: Menu }>> = {
  home: HomeCard,
  map: Later.MapCard,
  page: PageCard,
  result: Later.ResultCard,
};

/** The menu on top, laid out as its kind is. */
export function MenuCard({ menu }: { menu: Menu }) {
  const Kind = CARDS[menu.kind];
  return <Kind menu={menu} />;
}

/** An ordinary menu: words, then a table, then a box of text, then its items. */
function PageCard({ menu }: { menu: Menu }) {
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
