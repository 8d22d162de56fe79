import type { Item } from "../../../app/menus/menu.ts";
import { capitalised } from "../../../messages/figures.ts";
import { TILING_WORDS } from "../../../messages/titles.ts";
import { TILING_NAMES } from "../../../pipes/tilings.ts";
import { TilingPicture } from "../art/tiling-picture.tsx";
import { useApp } from "../context.ts";
import { Stepper } from "./stepper.tsx";

/** The tiling setting, over a picture of each one to press. Keys and a gamepad step through them as with any setting. */
export function TilingPicker({ item, index }: { item: Item; index: number }) {
  const app = useApp();
  const now = TILING_NAMES.indexOf(item.tiling ?? "square");
  return (
    <div class="tilings">
      <Stepper item={item} index={index} />
      <div class="pictures">
        {TILING_NAMES.map((name, at) => (
          <button
            key={name}
            type="button"
            tabIndex={-1}
            title={capitalised(TILING_WORDS[name])}
            aria-pressed={at === now}
            onClick={() => at === now || app.choose(index, at - now)}
          >
            <TilingPicture name={name} />
          </button>
        ))}
      </div>
    </div>
  );
}
