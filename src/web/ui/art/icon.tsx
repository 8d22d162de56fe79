import type { Action } from "../../../app/keys.ts";

/** Strokes on a 24 by 24 square. */
const ICONS: Partial<Record<Action, string>> = {
  pause: "M8 5v14M16 5v14",
  hint: "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  explain: "M12 11v6M12 7v.5M12 2a10 10 0 1 0 .01 0",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  backTool: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  lockTool: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  markTool: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  joinTool: "M7 18h2a3 3 0 0 0 3-3V9a3 3 0 0 1 3-3h2M5 16a2 2 0 1 0 .01 0M19 4a2 2 0 1 0 .01 0",
  sourceTool: "M12 3c9 10 7 18 0 18S3 13 12 3",
  check: "m4 13 5 5L20 7",
  back: "m6 6 12 12M18 6 6 18",
  stepBack: "M6 5v14M19 5l-9 7 9 7z",
  stepOn: "M18 5v14M5 5l9 7-9 7z",
  down: "m11 6-6 6 6 6M19 6l-6 6 6 6",
  up: "m13 6 6 6-6 6M5 6l6 6-6 6",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  zoomIn: "M12 5v14M5 12h14",
  zoomOut: "M5 12h14",
  mute: "M3 9v6h4l5 4V5L7 9zM16 9l6 6M22 9l-6 6",
};

export function Icon({ of }: { of: Action }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[of]} />
    </svg>
  );
}
