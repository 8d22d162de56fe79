import type { Action } from "../../../app/controls/keys.ts";
import type { ItemSign } from "../../../app/menus/menu.ts";
import { useApp } from "../context.ts";

const PENCIL = "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4";

/** Strokes on a 24 by 24 square. */
const ICONS: Partial<Record<Action | ItemSign | "more", string>> = {
  pause: "M8 5v14M16 5v14",
  hint: "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  explain: "M12 11v6M12 7v.5M12 2a10 10 0 1 0 .01 0",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  backTool: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  lockTool: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  markTool: PENCIL,
  joinTool: "M7 18h2a3 3 0 0 0 3-3V9a3 3 0 0 1 3-3h2M5 16a2 2 0 1 0 .01 0M19 4a2 2 0 1 0 .01 0",
  sourceTool: "M12 3c9 10 7 18 0 18S3 13 12 3",
  check: "m4 13 5 5L20 7",
  checkpoint: "M6 21V4h12l-3 4.5 3 4.5H6",
  return: "M4 20V4h9l-2 3 2 3H4M21 11v2a4 4 0 0 1-4 4h-7M13 14l-3 3 3 3",
  more: "M5 11.5a.5.5 0 1 0 .01 0M12 11.5a.5.5 0 1 0 .01 0M19 11.5a.5.5 0 1 0 .01 0",
  back: "m6 6 12 12M18 6 6 18",
  stepBack: "M6 5v14M19 5l-9 7 9 7z",
  stepOn: "M18 5v14M5 5l9 7-9 7z",
  yes: "M6 21V4M6 5h12l-3 4 3 4H6",
  down: "m11 6-6 6 6 6M19 6l-6 6 6 6",
  up: "m13 6 6 6-6 6M5 6l6 6-6 6",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
  play: "M7 4v16l13-8z",
  restart: "M20 4v5h-5M19.5 9A8 8 0 1 0 19 16",
  reveal: "M2 12q10-14 20 0Q12 26 2 12M12 9.5a2.5 2.5 0 1 0 .01 0",
  tools: "M21 6a5.5 5.5 0 0 1-7 7l-7 7-3-3 7-7a5.5 5.5 0 0 1 7-7l-3 3 3 3z",
  players: "M8 5a3 3 0 1 0 .01 0M2 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M17 14a6 6 0 0 1 5 6",
  share: "M6 9a3 3 0 1 0 .01 0M18 2a3 3 0 1 0 .01 0M18 16a3 3 0 1 0 .01 0M9 10.5l6-4M9 13.5l6 4",
  edit: PENCIL,
  settings: "M3 7h9M18 7h3M15 4a3 3 0 1 0 .01 0M3 17h3M12 17h9M9 14a3 3 0 1 0 .01 0",
  help: "M9 9.5a3 3 0 1 1 3 3V14M12 17.5v.01M12 2a10 10 0 1 0 .01 0",
  home: "m3 11 9-8 9 8M5 10v11h5v-6h4v6h5V10",
  clock: "M12 7v5l3 3M12 2a10 10 0 1 0 .01 0",
  import: "M4 15v6h16v-6M12 3v12M7 10l5 5 5-5",
  export: "M4 15v6h16v-6M12 15V3M7 8l5-5 5 5",
  keys: "M2 6h20v12H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 14h8",
  nextTarget: "M12 5a7 7 0 1 0 .01 0M12 2v6M12 16v6M2 12h6M16 12h6",
  talk: "M4 4h16v12h-9l-5 4v-4H4zM8 10h8",
  podium: "M9 20V5h6v15M3 20V11h6M15 14h6v6H3",
  pad: "M7 6h10q4 0 5 9t-6 1H8q-7 8-6-1t5-9M6 11h4M8 9v4M16 11h.01",
};

export function Icon({ of }: { of: Action | ItemSign | "more" }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[of]} />
    </svg>
  );
}

/** A shortcut, shown to the eye only: it would clutter a button's spoken name. */
export function KeyCap({ action }: { action?: Action }) {
  const { controls } = useApp();
  const name = action && controls.label(action);
  return name ? <span class="key" aria-hidden="true" data-key={name} /> : null;
}
