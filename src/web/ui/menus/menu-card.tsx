import type { FunctionComponent } from "preact";
import type { Menu } from "../../../app/menus/menu.ts";
import { HomeCard } from "./home-card.tsx";
import { MapCard } from "./map-card.tsx";
import { PageCard } from "./page-card.tsx";
import { ResultCard } from "./result-card.tsx";

const CARDS: Record<Menu["kind"], FunctionComponent<{ menu: Menu }>> = {
  home: HomeCard,
  map: MapCard,
  page: PageCard,
  result: ResultCard,
};

/** The menu on top, laid out as its kind is. */
export function MenuCard({ menu }: { menu: Menu }) {
  const Kind = CARDS[menu.kind];
  return <Kind menu={menu} />;
}
