import type { Menu } from "../../../app/menus/menu.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { Figures } from "./figures.tsx";
import { Highlights } from "./highlights.tsx";
import { Paragraphs } from "./paragraphs.tsx";

/** How a game ended. It stands beside the board. */
export function ResultCard({ menu }: { menu: Menu }) {
  return (
    <Card menu={menu}>
      <Highlights menu={menu} />
      <div class="account">
        <Figures rows={menu.rows} />
        <Paragraphs text={menu.text} />
      </div>
      <Choices items={menu.items} />
    </Card>
  );
}
