import type { Item } from "../../../app/menus/menu.ts";
import type {
  CalendarDay,
  CalendarPanel,
  FeatsPanel,
  LegendPanel,
  Panel,
  Plot,
  TablePanel,
  TableRow,
} from "../../../app/menus/panel.ts";
import type { Scene } from "../../../game/scene.ts";
import { FEATS_PAGE } from "../../../messages/feats.ts";
import { LEGEND } from "../../../messages/legend.ts";
import { drawSample } from "../../board/still.ts";
import { useDrawing } from "../art/drawings.tsx";
import { classes } from "../classes.ts";
import { Figures } from "./cards.tsx";
import { type ItemProps, useItem } from "./choices.tsx";

interface Props<Kind> {
  readonly panel: Kind;
  readonly items: readonly Item[];
}

export function PanelOf({ panel, items }: Props<Panel>) {
  if (panel.kind === "feats") return <Feats panel={panel} items={items} />;
  if (panel.kind === "plot") {
    return (
      <>
        <Bars plot={panel.plot} />
        <p aria-live="polite">{panel.note}</p>
      </>
    );
  }
  if (panel.kind === "legend") return <Legend panel={panel} />;
  return panel.kind === "table" ? <Ranking panel={panel} items={items} /> : <Calendar panel={panel} items={items} />;
}

function Ranking({ panel, items }: Props<TablePanel>) {
  const { figures, plot, rows, from } = panel;
  return (
    <>
      {figures.length > 0 && (
        <div class="form">
          <Figures rows={figures} />
          {plot && <Bars plot={plot} />}
        </div>
      )}
      <ol class="ranking">
        {rows.map((row, at) => (
          <Row key={at} row={row} item={items[from + at]} index={from + at} />
        ))}
      </ol>
    </>
  );
}

function Row({ row: { place, figure, detail, note, marked }, item, index }: ItemProps & { row: TableRow }) {
  return (
    <li>
      <button {...useItem(item, index, marked && "marked")}>
        <i data-place={place}>{place}</i> <b>{figure}</b> <span>{detail}</span> <small>{note}</small>
      </button>
    </li>
  );
}

/** Each figure is a tube, filled to its height. */
function Bars({ plot }: { plot: Plot }) {
  return (
    <div class="times" role="img" aria-label={plot.summary}>
      <small>{plot.top}</small>
      <div>
        {plot.bars.map(({ height, best }, at) => (
          <span key={at} class={classes(best && "best")} style={{ height: `${100 * height}%` }} />
        ))}
      </div>
      <small>{plot.caption}</small>
    </div>
  );
}

function Calendar({ panel, items }: Props<CalendarPanel>) {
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

function Day({ day, item, index }: ItemProps & { day: CalendarDay }) {
  const whole = day.marks.every((mark) => mark === "done");
  return (
    <button
      {...useItem(item, index, !day.inMonth && "outside", whole && "whole")}
      aria-label={`${item.label}: ${item.detail}`}
      aria-current={day.today ? "date" : undefined}
    >
      {day.number}
      <span>{!item.disabled && day.marks.map((mark, at) => <i key={at} class={mark} />)}</span>
    </button>
  );
}

function Feats({ panel: { feats, from }, items }: Props<FeatsPanel>) {
  return (
    <div class="feats">
      {feats.map((feat, at) => (
        <Feat key={feat.name} feat={feat} item={items[from + at]} index={from + at} />
      ))}
    </div>
  );
}

function Feat({ feat, item, index }: ItemProps & { feat: FeatsPanel["feats"][number] }) {
  return (
    <button {...useItem(item, index, feat.done && "done")}>
      <b>{feat.name}</b> <small>{feat.task}</small>
      {feat.done ? <small>{feat.done}</small> : <i role="img" aria-label={FEATS_PAGE.notYet} />}
    </button>
  );
}

function Legend({ panel }: { panel: LegendPanel }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it
    <ul class="legend" tabIndex={0} aria-label={LEGEND.title}>
      {panel.entries.map(({ name, text, scene }) => (
        <li key={name}>
          <Sample scene={scene} />
          <b>{name}</b>
          <small>{text}</small>
        </li>
      ))}
    </ul>
  );
}

function Sample({ scene }: { scene: Scene }) {
  const canvas = useDrawing((element, palette) => drawSample(element, scene, palette));
  return <canvas ref={canvas} width={288} height={168} />;
}
