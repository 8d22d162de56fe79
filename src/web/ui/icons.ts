import { type Action, keyLabel } from "../../app/keys.ts";
import { h, type Markup } from "./markup.ts";

/** Strokes on a 24 by 24 square. */
const ICONS: Partial<Record<Action, string>> = {
  pause: "M8 5v14M16 5v14",
  hint: "M9 21h6M9 17v-2a6.5 6.5 0 1 1 6 0v2z",
  explain: "M12 11v6M12 7v.5M12 2a10 10 0 1 0 .01 0",
  undo: "M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4",
  redo: "m16 4 5 5-5 5M21 9H9a5.5 5.5 0 0 0 0 11h4",
  backTool: "M4 4v5h5M4.5 9A8 8 0 1 1 5 16",
  lockTool: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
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

const STAR = "m12 2 3 6.5 7 1-5 5 1.2 7L12 18l-6.2 3.5L7 14.5l-5-5 7-1z";

function drawing(kind: string, d?: string): Markup {
  return h("svg", { class: kind, viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}

export function icon(action: Action): Markup {
  return drawing("icon", ICONS[action]);
}

export function starRow(earned: number): Markup {
  const stars = [1, 2, 3].map((star) => drawing(star <= earned ? "earned" : "", STAR));
  return h("span", { class: "stars", role: "img", "aria-label": `${earned} of 3 stars` }, stars);
}

const LETTERS =
  "M40 8H21a13 13 0 0 0 0 26h7a13 13 0 0 1 0 26H8M60 82V43a17 17 0 1 1 17 17M113 27v33M113 9v1M133 8v41a11 11 0 0 0 11 11" +
  "M160 8v41a11 11 0 0 0 11 11M186 27v21a12 12 0 0 0 24 0V36v12a12 12 0 0 0 24 0V27M285 60V43a17 17 0 1 0-17 17" +
  "M304 27v18a15 15 0 0 0 30 0V27v40a15 15 0 0 1-15 15h-9";

/** The game's name, bent out of pipe: glass, water and the light in it. */
export function wordmark(name: string): Markup {
  const stroke = h("path", { d: LETTERS });
  return h(
    "svg",
    { class: "wordmark", viewBox: "0 0 342 90", role: "img", "aria-label": name },
    stroke,
    stroke,
    stroke,
  );
}

/** A shortcut, shown to the eye only: it would clutter a button's spoken name. */
export function keyCap(action?: Action): Markup {
  const name = action && keyLabel(action);
  return name && h("span", { class: "key", "aria-hidden": true, "data-key": name });
}
