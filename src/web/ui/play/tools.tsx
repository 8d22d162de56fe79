import type { Button } from "../../../app/play/status.ts";
import { PAGE } from "../../../messages/page.ts";
import type { BoardPane } from "../../board-pane.ts";
import { Icon } from "../art/icon.tsx";
import { useApp } from "../context.ts";
import { ToolButton } from "./tool.tsx";

/** The small buttons beside a board. The rare ones fold away under More, unless they are in use. */
export function Tools({ pane, buttons }: { pane: BoardPane; buttons: readonly Button[] }) {
  const { settings, host } = useApp();
  const folds = buttons.some(({ rare }) => rare);
  const all: Button[] = [...buttons, { action: "mute", label: PAGE.mute, on: settings.muted, rare: folds }];
  const tool = (button: Button) => <ToolButton key={button.action} pane={pane} button={button} />;
  const toggle = () => {
    pane.allTools = !pane.allTools;
    host.wake();
  };
  return (
    <div class="tools">
      {all.filter(({ rare }) => !rare).map(tool)}
      {folds && (
        <button type="button" class="tool" aria-expanded={pane.allTools} onClick={toggle}>
          <Icon of="more" />
          <span>{PAGE.more}</span>
        </button>
      )}
      {all.filter(({ rare, on }) => rare && (pane.allTools || on)).map(tool)}
    </div>
  );
}
