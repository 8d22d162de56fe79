import { starCount } from "./figures.ts";

/** The page's own labels: those that no menu or status line supplies. */
export const PAGE = {
  assisted: "Assisted",
  board: "Board",
  copyBox: "Text to copy",
  more: "More",
  mute: "Mute",
  next: "Next",
  queue: (number: number) => `Queue ${number}`,
  open: "Open",
  pasteBox: "Board, link or code",
  pasteHere: "Paste or type here",
  seeker: "Place in the replay",
  silentPad: "For sound, click, tap or press a key once. This browser does not let a gamepad start it.",
};

export const VIEW_BUTTONS = {
  shiftUp: "Shift the view up",
  shiftRight: "Shift the view right",
  shiftDown: "Shift the view down",
  shiftLeft: "Shift the view left",
  zoomOut: "Zoom out",
  zoomIn: "Zoom in",
};

export function stepName(by: 1 | -1, setting: string): string {
  return `${by > 0 ? "Next" : "Previous"} ${setting.toLowerCase()}`;
}

export function levelName(number: string, detail = "", stars = 0, most = 3): string {
  return `Level ${number}, ${detail}, ${starCount(stars, most)}`;
}
