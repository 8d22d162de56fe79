import type { Menu } from "../../../app/menus/menu.ts";

/** A table of two columns. */
export function Figures({ rows = [] }: Pick<Menu, "rows">) {
  if (rows.length === 0) return null;
  return (
    <dl>
      {rows.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
