import type { Chapter, Item, Menu } from "../../../app/menus/menu.ts";
import { MAP } from "../../../messages/packs.ts";
import { levelName } from "../../../messages/page.ts";
import { Scenery } from "../../scenery/scenery.tsx";
import { Icon } from "../art/icon.tsx";
import { Pipework, SketchArt } from "../art/sketch.tsx";
import { Stars } from "../art/stars.tsx";
import { useApp } from "../context.ts";
import { Card, Paragraphs } from "./cards.tsx";
import { Choices, type ItemProps, useItem } from "./choices.tsx";
import { pipelineOf } from "./pipeline.ts";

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

/** In CSS pixels: on a screen narrower than this, six levels abreast would be too small to tell apart. */
const NARROW = 620;

interface ChapterProps {
  readonly chapter: Chapter;
  readonly next?: Chapter;
  readonly items: readonly Item[];
}

/** One chapter of the map: its landscape, its length of the pipeline, and its levels. */
function MapChapter({ chapter: { number, name, note, world, levels }, next, items }: ChapterProps) {
  const { width, height, stops, pipes, collars } = pipelineOf(levels.length, innerWidth < NARROW);
  const cleared = (index: number) => Boolean(items[index].stars);
  const reached = (indexes: readonly number[]) => indexes.some((index) => !items[index].disabled);
  const wet = pipes.map((_, at) => {
    if (at === levels.length) return next ? reached(next.levels) : levels.every(cleared);
    return at === 0 ? reached(levels) : cleared(levels[at - 1]) || cleared(levels[at]);
  });
  const flow = pipes.filter((_, at) => wet[at]).join("");
  return (
    <div class="chapter" data-world={world}>
      <Scenery world={world} />
      <div class="levels">
        <h2>
          {number ? `${number}. ${name}` : name} {note && <small>{note}</small>}
        </h2>
        <svg class="pipeline" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          <Pipework
            pipes={pipes.join("")}
            water={flow}
            collars={collars.map(([x, y]) => `M${x} ${y - 11}v22`).join("")}
          />
        </svg>
        {levels.map((index, at) => (
          <Level key={index} item={items[index]} index={index} x={stops[at][0] / width} y={stops[at][1] / height} />
        ))}
      </div>
    </div>
  );
}

function Level({ item, index, x, y }: ItemProps & { x: number; y: number }) {
  const { label, detail, stars = 0, mostStars, picture, goal, disabled } = item;
  return (
    <button
      {...useItem(item, index)}
      data-stars={stars}
      style={{ left: `${x * 100}%`, top: `${y * 100}%` }}
      aria-label={`${levelName(label, detail, stars, mostStars)}. ${goal?.words}`}
    >
      <b class="number">{label}</b>
      <span class="plaque">{picture && <SketchArt sketch={picture} />}</span>
      <span class="standing" style={!disabled && mostStars === 0 ? { display: "none" } : undefined}>
        {disabled ? <Icon of="lockTool" /> : <Stars earned={stars} most={mostStars} />}
        {!disabled && goal?.threshold && <small data-text={goal.threshold} />}
      </span>
    </button>
  );
}
