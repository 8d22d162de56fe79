/** Keys that a terminal names beneath the board, besides the buttons that both faces have. */
export const FOOTER = { lay: "Lay", turn: "Turn", help: "Help" };

export const COPYING = {
  select: "If your terminal did not copy it, select it here.",
  orType: "or type a path, then Enter",
  tooLong: "It is too long to show here. If your terminal did not copy it, save it.",
};

export const STRAY_PASTE = "What you pasted is not a board, a replay or a code.";
