import type { Item } from "../../../app/menus/menu.ts";
import type { Panel } from "../../../app/menus/panel.ts";
import { Calendar } from "./calendar.tsx";
import { Feats } from "./feats.tsx";
import { Legend } from "./legend.tsx";
import { Bars, Ranking } from "./table.tsx";

export function PanelOf({ panel, items }: { panel: Panel; items: readonly Item[] }) {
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
