import type { Item } from "../../../app/menus/menu.ts";
import { Portrait } from "../../versus/portrait.tsx";
import { KeyCap } from "../art/key-cap.tsx";
import { SketchArt } from "../art/sketch.tsx";
import { useItem } from "./use-item.ts";

export function Choice({ item, index }: { item: Item; index: number }) {
  const { label, detail, value, action, picture, portrait } = item;
  return (
    <button {...useItem(item, index)}>
      <b>{label}</b> {detail && <small>{detail}</small>}
      {value ? <span class="value">{value}</span> : <KeyCap action={action} />}
      {picture && <SketchArt sketch={picture} />}
      {portrait && <Portrait of={portrait} />}
    </button>
  );
}
