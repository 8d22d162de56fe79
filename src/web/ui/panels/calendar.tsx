import type { Item } from "../../../app/menus/menu.ts";
import type { CalendarDay, CalendarPanel } from "../../../app/menus/panel.ts";
import { classes } from "../classes.ts";
import { useItem } from "../menus/use-item.ts";

export function Calendar({ panel, items }: { panel: CalendarPanel; items: readonly Item[] }) {
  const { weekdays, days, from, key } = panel;
  return (
    <div class="calendar">
      {weekdays.map((name) => (
        <small key={name} aria-hidden="true">
          {name}
        </small>
      ))}
      {days.map((day, at) => (
        <Day key={at} day={day} item={items[from + at]} index={from + at} />
      ))}
      <small class="calendar-key" aria-hidden="true">
        <i class="done" /> {key.done} <i class="late" /> {key.late}
      </small>
    </div>
  );
}

function Day({ day, item, index }: { day: CalendarDay; item: Item; index: number }) {
  const button = useItem(item, index);
  const whole = day.marks.every((mark) => mark === "done");
  return (
    <button
      {...button}
      class={classes(button.class, !day.inMonth && "outside", whole && "whole")}
      aria-label={`${item.label}: ${item.detail}`}
      aria-current={day.today ? "date" : undefined}
    >
      {day.number}
      <span>{!item.disabled && day.marks.map((mark, at) => <i key={at} class={mark} />)}</span>
    </button>
  );
}
