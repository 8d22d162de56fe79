import type { Menu } from "../../../app/menus/menu.ts";
import { Wordmark } from "../art/wordmark.tsx";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { Paragraphs } from "./paragraphs.tsx";

export function HomeCard({ menu }: { menu: Menu }) {
  return (
    <Card menu={menu} heading={<Wordmark name={menu.title} />}>
      <Paragraphs text={menu.text} />
      <Choices items={menu.items} />
    </Card>
  );
}
