import type { Menu } from "../../../app/menus/menu.ts";

/** A table of two columns. */
export function Figures({ rows = [], total }: Pick<Menu, "rows" | "total">) {
  const all = total ? [...rows, total] : rows;
  if (all.length === 0) return null;
  return (
    <dl>
      {all.map((row) => (
        <div key={row[0]} class={row === total ? "total" : undefined}>
          <dt>{row[0]}</dt>
          <dd>{row[1]}</dd>
        </div>
      ))}
    </dl>
  );
}
