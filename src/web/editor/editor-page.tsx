import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Editor } from "../../app/editor/editor.ts";
import { kindOfBoard } from "../../app/editor/kinds.ts";
import { BRUSHES, EDITOR, KIND_NAMES } from "../../messages/editor.ts";
import type { BoardPane } from "../board-pane.ts";
import { Icon } from "../ui/art/icon.tsx";
import { classes } from "../ui/classes.ts";
import { useApp } from "../ui/context.ts";
import { ToolButton, Zoomers } from "../ui/play/buttons.tsx";
import { BoardRoom } from "../ui/play/play.tsx";
import { Brushes } from "./brushes.tsx";
import { Fields } from "./fields.tsx";
import { LevelText } from "./level-text.tsx";
import { PackLevels } from "./pack-levels.tsx";
import { VerdictDetails, VerdictPanel } from "./verdict-panel.tsx";
import "./editor.css";
import "./brushes.css";
import "./sidebar.css";

const PANELS = { numbers: Fields, text: LevelText, pack: PackLevels };

type Tab = keyof typeof PANELS | "verdict";

/** Where the card has no room for the whole verdict above a panel, the verdict has a tab of its own. */
const SMALL = "(max-height: 32rem), (orientation: portrait) and (max-width: 40rem)";

export function EditorPage({ editor, pane }: { editor: Editor; pane: BoardPane }) {
  const { draft, brush } = editor;
  const tabs = [...(matchMedia(SMALL).matches ? ["verdict"] : []), ...Object.keys(PANELS)] as Tab[];
  const [chosen, setTab] = useState<Tab>(draft.error ? "text" : "verdict");
  const tab = tabs.includes(chosen) ? chosen : tabs[0];
  const { label } = useApp().controls;
  const Panel = tab === "verdict" ? VerdictDetails : PANELS[tab];
  const name = "name" in draft.board && draft.board.name;
  return (
    <div class="editor">
      <header>
        <ToolButton pane={pane} button={{ action: "back", label: EDITOR.back }} />
        <h1>{name || KIND_NAMES[kindOfBoard(draft.board)]}</h1>
        <ToolButton pane={pane} button={{ action: "undo", label: EDITOR.undo, disabled: !draft.canUndo }} />
        <ToolButton pane={pane} button={{ action: "redo", label: EDITOR.redo, disabled: !draft.canRedo }} />
        <button type="button" class="tool" onClick={() => pane.act("pause")}>
          <Icon of="share" />
          <span>{EDITOR.share}</span>
        </button>
        <ToolButton pane={pane} button={{ action: "enter", label: EDITOR.play, main: true, disabled: !!draft.error }} />
      </header>
      <Brushes editor={editor} />
      <div class="easel">
        <BoardRoom pane={pane} />
      </div>
      <div class="tip">
        <p>
          <b>{BRUSHES[brush].name}.</b> {BRUSHES[brush].how}{" "}
          <small>{EDITOR.keys(label("use"), label("turnBack"), label("stepBack"), label("stepOn"))}</small>
        </p>
        {pane.zooms && <Zoomers pane={pane} />}
      </div>
      <Sidebar>
        <VerdictPanel editor={editor}>{!tabs.includes("verdict") && <VerdictDetails editor={editor} />}</VerdictPanel>
        <div class="tabs">
          {tabs.map((name) => (
            <button key={name} type="button" aria-pressed={name === tab} onClick={() => setTab(name)}>
              {EDITOR.tabs[name]}
              {name === "pack" && draft.page.levels.length > 1 && ` (${draft.page.levels.length})`}
            </button>
          ))}
        </div>
        <Panel editor={editor} />
      </Sidebar>
    </div>
  );
}

/** A card that shows when there is more of it below, since a phone draws no scroll bar. */
function Sidebar({ children }: { children: ComponentChildren }) {
  const card = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState(false);
  const measure = () => {
    const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = card.current ?? {};
    setMore(scrollHeight - scrollTop - clientHeight > 8);
  };
  useLayoutEffect(measure);
  return (
    <div class={classes("sidebar card", more && "more")} ref={card} onScroll={measure}>
      {children}
    </div>
  );
}
