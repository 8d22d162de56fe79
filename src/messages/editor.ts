import type { NetDifficulty } from "../turning/board.ts";

export const EDITOR = {
  title: "Editor",
  about: "Draw levels and puzzles of your own, and group them into packs.",
  packs: "Your drafts are listed here, with any pack that you have opened.",
  create: "New",
  kinds: {
    campaign: "With special pieces, and stars to win",
    rush: "An open board, to play for points",
    bonus: "Pieces drop down their columns",
    route: "Pieces to lay from a tray",
    tap: "Tiles to turn, from tap to drain",
    net: "Tiles to join, on any of nine tilings",
  },
  play: "Play",
  back: "Back",
  share: "Share",
  undo: "Undo",
  redo: "Redo",
  brushes: "Brushes",
  tabs: { verdict: "Verdict", numbers: "Numbers", text: "Text", pack: "Pack" },
  textLabel: "The level's text",
  showLine: "The bot's best line",
  keys: (paint: string, erase: string, last: string, next: string) =>
    `Arrows move, ${paint} paints, Shift and arrows draw, ${erase} erases, “${last}” and “${next}” change the brush.`,
  mendFirst: "The text has an error. Mend it, or undo, before you draw.",
  keptAs: (level: number) => `Your drawing is kept as level ${level}, under Pack. This is a new level.`,
  noRoomToKeep:
    "That would wipe the drawing, and the pack is too full to keep it. Remove a level, or start a new draft.",
  cannotRemedy: "That cannot be done with this board. Try making it bigger.",
  broken: "The text has an error",
  drawFirst: "There is nothing to play yet. Draw some pipes, or have the board filled.",
  ascii: "Type pipes as - | + and corners as L J 7 F. A source is ^ > v or <, and # is a block.",
  copyDetail: "Open this board in the editor",
  isHelp: "In the editor. It counts as help in this game",
  editCopy: "Edit a copy",
  pageOnly: 'The editor is in the page: run "spillway web". Or type a level in a file, and play it with --watch.',
};

export const KIND_NAMES = {
  campaign: "Campaign level",
  rush: "Rush level",
  bonus: "Bonus round",
  route: "Route board",
  tap: "Tap board",
  net: "Net board",
};

export const BRUSHES = {
  blocked: { name: "Block", how: "Press or drag to block squares." },
  fixed: { name: "Pipe", how: "Drag to lay pipe that stays. Press a piece again to turn it." },
  source: { name: "Source", how: "Press to move the source, and again to turn it." },
  drain: { name: "Drain", how: "Press to place a drain, and again to turn it." },
  bonus: { name: "Bonus", how: "Worth 500 when filled. Press it again to turn it." },
  reservoir: { name: "Reservoir", how: "Slows the water. Press it again to turn it." },
  pump: { name: "Pump", how: "Speeds the water up. Press it again to turn it." },
  "one-way": { name: "One-way", how: "Drag the way that the water may go, or press to turn it." },
  pipe: { name: "Loose pipe", how: "Pipe that the player may lay over. Drag to lay it." },
  tunnel: { name: "Tunnel", how: "Press a square on the edge to join it to the far side." },
  erase: { name: "Erase", how: "Press or drag to clear. A right click erases with any brush." },
  answer: { name: "Answer", how: "Drag the line from the source to the drain. Its pieces will be the tray." },
  clue: { name: "Clue", how: "Press a piece of the answer to fix it on the board, and again to free it." },
  join: { name: "Pipe", how: "Drag from tile to tile to join or part them. Press to change a tile's shape." },
  turn: { name: "Turn", how: "Press a tile to turn it." },
  outline: { name: "Outline", how: "Drag over the places that should hold tiles, then fill them." },
  wall: { name: "Wall", how: "Drag from one tile to the next to put a wall between them, or take it away." },
  tap: { name: "Tap", how: "Press the column that the water comes in by." },
  outlet: { name: "Drain", how: "Press the column that the water must leave by." },
};

export const FIELDS = {
  kind: "Kind",
  name: "Name",
  note: "Note",
  width: "Width",
  height: "Height",
  target: "Pipes to fill",
  fuse: "Fuse, seconds",
  pace: "Seconds a pipe",
  queues: "Queues",
  stars: ["Second star", "Third star"],
  tiling: "Tiling",
  wrap: "Wrap",
  none: "None",
  inTray: (shape: string) => `${shape} in the tray`,
};

export const REMEDIES = {
  stars: "Use these stars",
  mend: "Mend it",
  solve: "Show it solved",
  scramble: "Scramble",
  clues: "Add clues",
  lift: "Lift into the tray",
  fill: (difficulty: NetDifficulty) => `Fill, ${difficulty}`,
};
