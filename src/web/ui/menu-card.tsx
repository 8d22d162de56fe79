import type { App } from "../../play/app.ts";
import { keyLabel } from "../../play/keys.ts";
import { type Item, MAP_COLUMNS, type Menu } from "../../play/menu.ts";
import { Icon, Key, Stars, Wordmark } from "./icons.tsx";

interface Props {
  readonly app: App;
  readonly menu: Menu;
}

/** The menu on top. The game knows which item is current, and takes its lead from the browser's focus. */
export function MenuCard({ app, menu }: Props) {
  const { kind, title, text = [], stars, chapters = [], items } = menu;
  const { focus } = app.menus;

  const levels = chapters.length * MAP_COLUMNS;
  const choices = (from: number, to: number) =>
    items
      .slice(from, to)
      .map((item, offset) => <Choice key={offset} app={app} item={item} index={from + offset} level={from < levels} />);
  return (
    <section class={`menu ${kind}`} aria-labelledby="title">
      <h1 id="title">{kind === "home" ? <Wordmark name={title} /> : title}</h1>
      {stars !== undefined && <Stars earned={stars} />}
      {text.map((line) => (
        <p key={line}>{line}</p>
      ))}
      <Figures menu={menu} />
      <Clipboard app={app} menu={menu} />
      {chapters.map((name, row) => (
        <div key={name} class="chapter">
          <h2>{name}</h2>
          {choices(row * MAP_COLUMNS, (row + 1) * MAP_COLUMNS)}
        </div>
      ))}
      {levels > 0 && <p class="caption">{focus < levels && `${items[focus].label}. ${items[focus].detail}`}</p>}
      <div class="choices">{choices(levels, items.length)}</div>
    </section>
  );
}

function Figures({ menu: { rows = [], total } }: Pick<Props, "menu">) {
  const all = total ? [...rows, total] : rows;
  if (all.length === 0) return null;
  return (
    <dl>
      {all.map((row) => (
        <div key={row[0]} class={row === total ? "total" : ""}>
          <dt>{row[0]}</dt>
          <dd>{row[1]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Clipboard({ app, menu: { copyable, takesPaste } }: Props) {
  if (copyable)
    return (
      <textarea
        aria-label="Text to copy"
        readOnly
        value={copyable}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
    );
  if (!takesPaste) return null;
  return (
    <>
      <textarea aria-label="Board, link or code" placeholder="Paste or type here" spellcheck={false} />
      <button type="button" class="own" onClick={() => app.open(document.querySelector("textarea")?.value ?? "")}>
        Open
      </button>
    </>
  );
}

function Choice({ app, item, index, level }: { app: App; item: Item; index: number; level: boolean }) {
  const { label, detail, value, stars, action, disabled, adjust } = item;
  const { menus } = app;
  const key = action && keyLabel(action);
  const follow = () => {
    if (menus.focus === index) return;
    menus.focus = index;
    app.onChange();
  };
  const button = (
    <button
      type="button"
      class={`${menus.focus === index ? "current" : ""} ${detail ? "detailed" : ""}`}
      aria-disabled={disabled}
      aria-label={level ? `Level ${label}, ${detail}, ${stars} of 3 stars` : undefined}
      onFocus={follow}
      onPointerMove={level ? follow : undefined}
      onClick={() => app.choose(index)}
    >
      <b>{label}</b> {detail && !level && <small>{detail}</small>}
      {value && <span class="value">{value}</span>}
      {level && (disabled ? <Icon of="lockTool" /> : <Stars earned={stars ?? 0} />)}
      {key && !value && <Key name={key} />}
    </button>
  );
  if (!adjust) return button;
  const stepper = (by: 1 | -1) => (
    <button
      type="button"
      class="step"
      tabIndex={-1}
      aria-label={`${by > 0 ? "Next" : "Previous"} ${label.toLowerCase()}`}
      onClick={() => app.choose(index, by)}
    >
      <Icon of={by > 0 ? "right" : "left"} />
    </button>
  );
  return (
    <div class="setting">
      {button}
      {stepper(-1)}
      {stepper(1)}
    </div>
  );
}
