import { useState } from "preact/hooks";
import { kindOfBoard } from "../../app/editor/blanks.ts";
import type { Editor } from "../../app/editor/editor.ts";
import { BRUSHES, EDITOR, KIND_NAMES } from "../../messages/editor.ts";
import type { BoardPane } from "../board-pane.ts";
import { Board } from "../ui/board.tsx";
import { useApp } from "../ui/context.ts";
import { Tool } from "../ui/play/tool.tsx";
import { Zoomers } from "../ui/play/view-buttons.tsx";
import { Brushes } from "./brushes.tsx";
import { Fields } from "./fields.tsx";
import { LevelText } from "./level-text.tsx";
import { PackLevels } from "./pack-levels.tsx";
import { VerdictPanel } from "./verdict-panel.tsx";
import "../style/editor/layout.css";
import "../style/editor/brushes.css";
import "../style/editor/side.css";
import "../style/editor/verdict.css";
import "../style/editor/text.css";
import "../style/editor/pack.css";

const PANELS = { numbers: Fields, text: LevelText, pack: PackLevels };

type Tab = keyof typeof PANELS;

export function EditorPage({ editor, pane }: { editor: Editor; pane: BoardPane }) {
  const { draft, brush } = editor;
  const [tab, setTab] = useState<Tab>(draft.error ? "text" : "numbers");
  const { label } = useApp().controls;
  const Panel = PANELS[tab];
  const name = "name" in draft.board && draft.board.name;
  return (
    <div class={draft.error ? "editor broken" : "editor"}>
      <header>
        <Tool pane={pane} button={{ action: "back", label: EDITOR.back }} />
        <h1>{name || KIND_NAMES[kindOfBoard(draft.board)]}</h1>
        <Tool pane={pane} button={{ action: "undo", label: EDITOR.undo, disabled: !draft.canUndo }} />
        <Tool pane={pane} button={{ action: "redo", label: EDITOR.redo, disabled: !draft.canRedo }} />
        <Tool pane={pane} button={{ action: "enter", label: EDITOR.play, main: true, disabled: !!draft.error }} />
      </header>
      <Brushes editor={editor} />
      <div class="easel">
        <Board pane={pane} />
        {pane.zooms && <Zoomers pane={pane} />}
      </div>
      <p class="tip">
        <b>{BRUSHES[brush].name}.</b> {BRUSHES[brush].how}{" "}
        <small>{EDITOR.keys(label("use"), label("turnBack"), label("stepBack"), label("stepOn"))}</small>
      </p>
      <div class="sidebar card">
        <VerdictPanel editor={editor} />
        <div class="tabs">
          {(Object.keys(PANELS) as Tab[]).map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
              {EDITOR.tabs[name]}
            </button>
          ))}
        </div>
        <Panel editor={editor} />
      </div>
    </div>
  );
}
