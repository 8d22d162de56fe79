import type { Item } from "../../../app/menus/menu.ts";
import type { Plot, TablePanel } from "../../../app/menus/panel.ts";
import { classes } from "../classes.ts";
import { Figures } from "../menus/figures.tsx";
import { useItem } from "../menus/use-item.ts";

export function Ranking({ panel, items }: { panel: TablePanel; items: readonly Item[] }) {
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
          <Row key={at} row={row} place={at + 1} item={items[from + at]} index={from + at} />
        ))}
      </ol>
    </>
  );
}

function Row({
  row,
  place,
  item,
  index,
}: {
  row: TablePanel["rows"][number];
  place: number;
  item: Item;
  index: number;
}) {
  return (
    <li class={classes(row.latest && "latest")}>
      <button {...useItem(item, index)}>
        <i>{place}</i> <b>{row.figure}</b> <small>{row.detail}</small> <small>{row.date}</small>
      </button>
    </li>
  );
}

/** Each figure is a tube, filled to its height. */
export function Bars({ plot }: { plot: Plot }) {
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
