import type { LegendPanel } from "../../../app/menus/panel.ts";
import type { Scene } from "../../../game/scene.ts";
import { LEGEND } from "../../../messages/legend.ts";
import { drawSample } from "../../board/still.ts";
import { useDrawing } from "../art/use-drawing.ts";

export function Legend({ panel }: { panel: LegendPanel }) {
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
