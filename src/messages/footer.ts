/** Keys that a terminal names beneath the board, besides the buttons that both faces have. */
export const FOOTER = { lay: "Lay", turn: "Turn", help: "Help" };
