import type { ComponentChildren, FunctionComponent } from "preact";
import type { Menu } from "../../../app/menus/menu.ts";
import { Pipework } from "../art/sketch.tsx";
import { classes } from "../classes.ts";
import { Later } from "../later.ts";
import { ChoiceButton, Choices } from "./choices.tsx";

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

interface CardProps {
  readonly menu: Menu;
  /** In place of the title's words. */
  readonly heading?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** What every kind of menu stands in: a section named by its heading. */
export function Card({ menu, heading = menu.title, children }: CardProps) {
  return (
    <section class={classes("menu", menu.kind, menu.wide && "wide")} aria-labelledby="title">
      <h1 id="title">{heading}</h1>
      {children}
    </section>
  );
}

export function Paragraphs({ text = [] }: { text?: readonly string[] }) {
  return text.map((line) => <p key={line}>{line}</p>);
}

/** A table of two columns. */
export function Figures({ rows = [], portraits, progress }: Pick<Menu, "rows" | "portraits" | "progress">) {
  if (rows.length === 0) return null;
  return (
    <dl>
      {rows.map(([label, value], at) => (
        <div key={label} class={progress && "racer"} style={progress && { "--done": `${100 * progress[at]}%` }}>
          <dt>
            {portraits && <Later.PortraitView of={portraits[at]} />}
            {label}
          </dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** An ordinary menu: words, then a table, then a box of text, then its items. */
function PageCard({ menu }: { menu: Menu }) {
  const { panel, items } = menu;
  return (
    <Card menu={menu}>
      {menu.highlights && <Later.Highlights menu={menu} />}
      <Paragraphs text={menu.text} />
      <Figures {...menu} />
      <Later.Boxes menu={menu} />
      {panel && panel.from > 0 && <Choices items={items.slice(0, panel.from)} />}
      {panel && <Later.PanelOf panel={panel} items={items} />}
      <Choices items={items} from={panel?.to} />
    </Card>
  );
}

/** The title screen. Its items stand in the menu's own rows, so that the arrow keys go where they point. */
function HomeCard({ menu }: { menu: Menu }) {
  const { items, grid = [] } = menu;
  return (
    <Card menu={menu} heading={<Wordmark name={menu.title} />}>
      <Paragraphs text={menu.text} />
      {grid.map((row, at) => (
        <div key={row[0]} class={classes("choices", at === 0 && "first", at === grid.length - 1 && "rest")}>
          {row.map((index) => (
            <ChoiceButton key={items[index].label} item={items[index]} index={index} />
          ))}
        </div>
      ))}
    </Card>
  );
}

const LETTERS =
  "M40 8H21a13 13 0 0 0 0 26h7a13 13 0 0 1 0 26H8M60 82V43a17 17 0 1 1 17 17M113 27v33M113 9v1M133 8v41a11 11 0 0 0 11 11" +
  "M160 8v41a11 11 0 0 0 11 11M186 27v21a12 12 0 0 0 24 0V36v12a12 12 0 0 0 24 0V27M285 60V43a17 17 0 1 0-17 17" +
  "M304 27v18a15 15 0 0 0 30 0V27v40a15 15 0 0 1-15 15h-9";

/** The game's name, bent out of pipe. */
function Wordmark({ name }: { name: string }) {
  return (
    <svg class="wordmark" viewBox="0 0 342 90" role="img" aria-label={name}>
      <Pipework pipes={LETTERS} water={LETTERS} />
    </svg>
  );
}
