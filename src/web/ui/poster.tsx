import type { Poster } from "../../app/menus/context.ts";
import { QrCode } from "./menus/boxes.tsx";
import "../style/poster.css";

/** A room for a projector: how to join it, and how its players stand. */
export function PosterPanel({ poster: { link, heading, rows } }: { poster: Poster }) {
  const [server, ...room] = link.split(/(?=#)/);
  return (
    <aside class="poster card" aria-label={heading}>
      <QrCode text={link} />
      <p class="address">
        {server}
        <wbr />
        {room}
      </p>
      <h2>{heading}</h2>
      <ol>
        {rows.map(({ name, figure, fraction = 0 }, at) => (
          <li key={at} style={{ "--done": `${100 * fraction}%` }}>
            <span>{name}</span> <b>{figure}</b>
          </li>
        ))}
      </ol>
    </aside>
  );
}
