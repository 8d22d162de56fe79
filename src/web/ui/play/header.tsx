import type { Status } from "../../../app/play/status.ts";
import { classes } from "../classes.ts";
import { useApp } from "../context.ts";
import { MeterBar } from "./gauge.tsx";

/** The name and the numbers over the board. */
export function PlayHeader({ status: { title, stats, meter } }: { status: Status }) {
  // A result has the page's one heading.
  const Title = useApp().menu ? "p" : "h1";
  return (
    <header class={meter && "metered"}>
      <Title class="title">{title}</Title>
      {stats.map(({ label, value, ghost }) => (
        <p key={label} class={classes("stat", ghost && "ghost")}>
          <small>{label}</small> <b>{value}</b>
        </p>
      ))}
      {meter && <MeterBar meter={meter} />}
    </header>
  );
}
