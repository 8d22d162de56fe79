export const VERSUS_MENU = {
  title: "Two players",
  ladder: "Duel a rival",
  ladderDetail: (next: string, beaten: number, all: number) => `${next} is waiting. ${beaten} of ${all} beaten`,
  duelFriend: "Duel a friend",
  rivals: "Rivals",
  rival: (name: string, rate: number, beaten: boolean) =>
    `${name}, ${Math.round(rate * 60)} pieces a minute${beaten ? ": beaten" : ""}`,
  locked: (below: string) => `Beat ${below} first`,
  handicap: "Help in a duel",
  helped: (name: string | undefined, steps: number) => (name ? `${name} +${steps}` : "None"),
};

export const JOINING = {
  title: "Who is playing?",
  press: "Each of you, press a button on your device.",
  ready: "Press again to start.",
  lost: (device: string) => `${device} has dropped out.`,
  choices: (left: string, right: string, pads: boolean) =>
    `${left}, or ${right}, or ${pads ? "a gamepad, or click or touch a seat" : "click a seat"}.`,
  waiting: "Press a button",
  again: "Change seats",
  keysForTwo: "Keys for two",
  start: "Start",
  carryOn: "Carry on",
  keys: (moves: readonly string[], lay: string) =>
    `${moves.join("") === "UpLeftDownRight" ? "Arrows" : moves.join("")} + ${lay}`,
  withKeys: (label: string, keys: readonly string[]) => (keys.length > 0 ? `${label} (${keys.join(" or ")})` : label),
  mouse: "Mouse",
  touch: "Touch",
  pad: (index: number) => `Gamepad ${index + 1}`,
};

export const VERSUS_RESULT = {
  rematch: "Rematch",
  next: (name: string) => `Next: ${name}`,
  ladderDone: "You have beaten every rival.",
  drawn: "Drawn",
  rounds: "Rounds",
  score: "Score",
  place: "Your place",
  of: (place: number, seats: number) => `${place} of ${seats}`,
  margin: "Won by",
  tally: (first: number, second: number) => `${first} – ${second}`,
  both: (first: string, second: string) => `${first} / ${second}`,
};

const HALF_ACTIONS = {
  up: "up",
  left: "left",
  down: "down",
  right: "right",
  use: "lay",
  lineEnd: "end of the line",
  enter: "fire, release or speed",
};

/** What to call each key of the two halves of the keyboard. */
export const HALF_NAMES: Record<string, string> = Object.fromEntries(
  Object.entries({ left: "Left player", right: "Right player" }).flatMap(([half, side]) =>
    Object.entries(HALF_ACTIONS).map(([action, name]) => [`${half} ${action}`, `${side}: ${name}`]),
  ),
);
