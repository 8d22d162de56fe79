import type { FeatsPanel } from "../../../app/menus/panel.ts";
import { FEATS_PAGE } from "../../../messages/feats.ts";
import { classes } from "../classes.ts";

export function Feats({ panel }: { panel: FeatsPanel }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must be able to reach it
    <ul class="feats" tabIndex={0} aria-label={FEATS_PAGE.title}>
      {panel.feats.map(({ name, task, done }) => (
        <li key={name} class={classes(done && "done")}>
          <i role="img" aria-label={done ?? FEATS_PAGE.notYet} />
          <b>{name}</b>
          <small>{task}</small>
          {done && <small aria-hidden="true">{done}</small>}
        </li>
      ))}
    </ul>
  );
}
