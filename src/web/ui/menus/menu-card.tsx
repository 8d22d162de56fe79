import type { FunctionComponent } from "preact";
import type { Menu } from "../../../app/menus/menu.ts";
import { Later } from "../later.ts";
import { HomeCard } from "./home-card.tsx";
import { PageCard } from "./page-card.tsx";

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
