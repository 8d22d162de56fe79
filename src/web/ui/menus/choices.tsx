import type { FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Item } from "../../../app/menus/menu.ts";
import { type Board, rulesOf } from "../../../game/families.ts";
import type { Scene } from "../../../game/scene.ts";
import { stepName } from "../../../messages/page.ts";
import { isTyping } from "../../input/target.ts";
import { Icon, KeyCap } from "../art/icon.tsx";
import { SketchArt } from "../art/sketch.tsx";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";
import { Later } from "../later.ts";

/**
 * The props that make any button stand for an item of the menu on top. The app's current item and the browser's focus
 * follow one another. `looks` are further classes.
 */
export function useItem({ detail, disabled }: Item, index: number, ...looks: (string | false | undefined)[]) {
  const app = useApp();
  const ref = useRef<HTMLButtonElement>(null);
  const current = app.focus === index;
  useLayoutEffect(() => {
    // The first item stays lit while the menu's box is typed in.
    if (index === 0 && isTyping()) return;
    // A page for reading opens at its top, though its one button is at its foot.
    if (current) ref.current?.focus({ preventScroll: app.menu?.items.length === 1 });
  }, [current, app.menu?.items.length]);
  return {
    ref,
    type: "button" as const,
    class: classes(current && "current", detail && "detailed", ...looks),
    "aria-disabled": disabled,
    onFocus: () => app.focusOn(index),
    onClick: () => app.choose(index),
  };
}

export interface ItemProps {
  readonly item: Item;
  readonly index: number;
}

function componentFor(item: Item): FunctionComponent<ItemProps> {
  if (item.tiling) return Later.TilingPicker;
  return item.adjust ? Stepper : ChoiceButton;
}

/** A menu's items as a list, leaving out those before `from`, which the card has laid out its own way. */
export function Choices({ items, from = 0 }: { items: readonly Item[]; from?: number }) {
  return (
    <div class="choices">
      {items.slice(from).map((item, offset) => {
        const Kind = componentFor(item);
        return <Kind key={from + offset} item={item} index={from + offset} />;
      })}
    </div>
  );
}

function opening(board: Board): Scene {
  const rules = rulesOf(board.mode);
  return rules.view(rules.start(board, 0));
}

export function ChoiceButton({ item, index }: ItemProps) {
  const { label, sign, detail, value, action, picture, portrait, board } = item;
  return (
    <button {...useItem(item, index)}>
      <b>{label}</b> {detail && <small>{detail}</small>}
      {value ? <span class="value">{value}</span> : <KeyCap action={action} />}
      {sign && <Icon of={sign} />}
      {picture && <SketchArt sketch={picture} />}
      {portrait && <Later.PortraitView of={portrait} />}
      {board && <Later.Still scene={opening(board)} />}
    </button>
  );
}

/** A setting, with an arrow either side of its value. */
export function Stepper({ item, index }: ItemProps) {
  const app = useApp();
  const arrow = (by: 1 | -1) => (
    <button
      type="button"
      class="step"
      tabIndex={-1}
      aria-disabled={item.end === by || undefined}
      aria-label={stepName(by, item.label)}
      onClick={() => app.choose(index, by)}
    >
      <Icon of={by > 0 ? "right" : "left"} />
    </button>
  );
  return (
    <div class="setting">
      <ChoiceButton item={item} index={index} />
      {arrow(-1)}
      {arrow(1)}
    </div>
  );
}
