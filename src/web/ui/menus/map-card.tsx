import type { Menu } from "../../../app/menus/menu.ts";
import { MAP } from "../../../messages/packs.ts";
import { useApp } from "../context.ts";
import { Card } from "./card.tsx";
import { Choices } from "./choices.tsx";
import { MapChapter } from "./map-chapter.tsx";
import { Paragraphs } from "./paragraphs.tsx";

/** The Campaign as one pipeline through its chapters, with the chosen level on a card beneath. */
export function MapCard({ menu }: { menu: Menu }) {
  const { chapters = [], items } = menu;
  const app = useApp();
  const levels = chapters.flatMap((chapter) => chapter.levels).length;
  const chosen = app.focus < levels ? app.focus : (menu.start ?? 0);
  const { label, detail, goal, disabled } = items[chosen];
  return (
    <Card menu={menu}>
      <Paragraphs text={menu.text} />
      <div class="chapters">
        {chapters.map((chapter, place) => (
          <MapChapter key={chapter.name} chapter={chapter} next={chapters[place + 1]} items={items} />
        ))}
      </div>
      <div class="chosen">
        <p>
          <b>{`${label}. ${detail}`}</b> <small>{goal?.words}</small>
        </p>
        <button
          type="button"
          class={disabled ? "" : "loud"}
          aria-disabled={disabled}
          onClick={() => app.choose(chosen)}
        >
          {MAP.play}
        </button>
      </div>
      <Choices items={items} from={levels} />
    </Card>
  );
}
