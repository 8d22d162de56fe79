import type { Item } from "../../../app/menus/menu.ts";
import type { FeatsPanel } from "../../../app/menus/panel.ts";
import { FEATS_PAGE } from "../../../messages/feats.ts";
import { classes } from "../classes.ts";
import { useItem } from "../menus/use-item.ts";

export function Feats({ panel: { feats, from }, items }: { panel: FeatsPanel; items: readonly Item[] }) {
  return (
    <div class="feats">
      {feats.map((feat, at) => (
        <Feat key={feat.name} feat={feat} item={items[from + at]} index={from + at} />
      ))}
    </div>
  );
}

function Feat({ feat, item, index }: { feat: FeatsPanel["feats"][number]; item: Item; index: number }) {
  const button = useItem(item, index);
  return (
    <button {...button} class={classes(button.class, feat.done && "done")}>
      <b>{feat.name}</b> <small>{feat.task}</small>
      {feat.done ? <small>{feat.done}</small> : <i role="img" aria-label={FEATS_PAGE.notYet} />}
    </button>
  );
}
