import type { Item } from "../../../app/menus/menu.ts";
import { type Board, rulesOf } from "../../../game/families.ts";
import type { Scene } from "../../../game/scene.ts";
import { Icon } from "../art/icon.tsx";
import { KeyCap } from "../art/key-cap.tsx";
import { SketchArt } from "../art/sketch.tsx";
import { Later } from "../later.ts";
import { useItem } from "./use-item.ts";

function opening(board: Board): Scene {
  const rules = rulesOf(board.mode);
  return rules.view(rules.start(board, 0));
}

export function ChoiceButton({ item, index }: { item: Item; index: number }) {
  const { label, sign, detail, value, action, picture, portrait, board } = item;
  return (
    <button {...useItem(item, index)}>
      <b>{label}</b> {detail && <small>{detail}</small>}
      {value ? <span class="value">{value}</span> : <KeyCap action={action} />}
      {sign && <Icon of={sign} />}
      {picture && <SketchArt sketch={picture} />}
      {portrait && <Later.PortraitView of={portrait} />}
      {board && <Later.Still scene={opening(board)} />}
    </button>
  );
}
