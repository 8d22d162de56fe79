/** The numbers over a board, and its meter. */
export const READOUT = {
  left: "Left",
  level: "Level",
  bonus: "Bonus",
  score: "Score",
  tidy: "Tidy",
  fuse: (seconds: number) => `Fuse ${seconds} s`,
  pipe: "Pipe",
  cleared: "Cleared",
  joined: (length: number, target?: number) => `${length}${target ? ` of ${target}` : ""} joined`,
  filled: (distance: number, target?: number) => `${distance} ${target ? `of ${target}` : "filled"}`,
  time: "Time",
  moves: "Moves",
  par: "Par",
  wet: "Wet",
  locked: "Locked",
};
