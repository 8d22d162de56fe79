import type { Menu } from "../../../app/menus/menu.ts";
import { Stars } from "../art/stars.tsx";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { Figures } from "./figures.tsx";
import { Paragraphs } from "./paragraphs.tsx";

/** How a game ended. It stands beside the board. */
export function ResultCard({ menu }: { menu: Menu }) {
  return (
    <Card menu={menu}>
      {menu.stars !== undefined && <Stars earned={menu.stars} />}
      <Paragraphs text={menu.text} />
      <Figures rows={menu.rows} total={menu.total} />
      <Choices items={menu.items} />
    </Card>
  );
}
