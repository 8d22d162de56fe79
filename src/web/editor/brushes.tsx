import type { Brush } from "../../app/editor/brushes.ts";
import type { Editor } from "../../app/editor/editor.ts";
import { formsOf } from "../../app/editor/level-brushes.ts";
import { BLOCKED, type Piece } from "../../laying/piece.ts";
import { BRUSHES, EDITOR } from "../../messages/editor.ts";
import { PiecePicture } from "../ui/art/drawings.tsx";
import { useApp } from "../ui/context.ts";

/** The piece that each brush paints, or strokes on a 24 by 24 square. */
const PICTURES: Record<Brush, Piece | string> = {
  blocked: BLOCKED,
  fixed: formsOf("fixed")[0],
  source: formsOf("source")[0],
  drain: formsOf("drain")[2],
  bonus: formsOf("bonus")[0],
  reservoir: formsOf("reservoir")[0],
  pump: formsOf("pump")[0],
  "one-way": formsOf("one-way")[0],
  pipe: formsOf("pipe")[0],
  answer: formsOf("pipe")[3],
  clue: "M12 3a5 5 0 0 1 5 5c0 4-5 8-5 8s-5-4-5-8a5 5 0 0 1 5-5zM12 8v.01M4 20h16",
  tunnel: "M3 21V12a9 9 0 0 1 18 0v9M8 21v-8a4 4 0 0 1 8 0v8M1 21h22",
  erase: "m3 15 11-11 7 7-9 9H8zM8 10l7 7M12 20h9",
  join: "M2 7h8a7 7 0 0 1 7 7v8M2 13h7a2 2 0 0 1 2 2v7",
  turn: "M20 4v5h-5M19.5 9A8 8 0 1 0 19 16",
  outline: "M12 2l9 5v10l-9 5-9-5V7zM12 8v8M8 12h8",
  wall: "M3 5h18v14H3zM3 12h18M12 5v7M8 12v7M16 12v7",
  tap: "M12 2v13M7 10l5 5 5-5M4 21h16",
  outlet: "M4 3h16M12 8v13M7 16l5 5 5-5",
};

export function Brushes({ editor }: { editor: Editor }) {
  const app = useApp();
  return (
    <fieldset class="brushes" aria-label={EDITOR.brushes}>
      {editor.brushes.map((brush) => {
        const picture = PICTURES[brush];
        return (
          <button
            key={brush}
            type="button"
            aria-pressed={brush === editor.brush}
            onClick={() => app.edit(() => editor.choose(brush))}
          >
            {typeof picture === "string" ? (
              <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={picture} />
              </svg>
            ) : (
              <PiecePicture piece={picture} />
            )}
            <span>{BRUSHES[brush].name}</span>
          </button>
        );
      })}
    </fieldset>
  );
}
