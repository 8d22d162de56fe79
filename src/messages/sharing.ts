export const SHARE = {
  title: "Share",
  watch: "Watch",
  save: "Save",
  saveFile: "Save as a file",
  board: { label: "This board", detail: "For a friend to play" },
  replay: { label: "The replay", detail: "For a friend to watch" },
  picture: { label: "A picture", detail: "Save how the game ended" },
  saved: (where: string) => `Saved ${where}`,
  unsaved: (name: string, reason: string) => `Could not save ${name}: ${reason}`,
  link: "The link holds the whole game.",
  code: "Paste it into Spillway, in a browser or a terminal, or send it as a file.",
  byHand: "The browser would not copy it. Select it here, and copy it yourself.",
} as const;

/** A terminal never says whether it has copied. */
export function copyTitle(what: "Link" | "Code" | "Result", copied: boolean | undefined): string {
  if (copied === undefined) return `Your ${what.toLowerCase()}`;
  return copied ? `${what} copied` : `${what} not copied`;
}

export const PRINTING = {
  print: "Print",
  sheet: "Print a sheet",
  board: "This board, on paper",
  isHelp: "On paper. It counts as help in this game",
  helped: "Printing a puzzle stops its clock, so it counts as help.",
  count: "Puzzles",
  answers: "Answers",
  preparing: "Making the sheets",
  about: (hasCodes: boolean) =>
    `To solve with a pencil. Answers go on pages of their own${hasCodes ? ", and a QR code beside each puzzle opens it here" : ""}.`,
};
