import type { Contest, FinalPlace, MemberState, Message, Phrase, RatingChange, RoomState } from "../online/messages.ts";
import { counted, duration, points } from "./figures.ts";
import { botName } from "./names.ts";
import { VERSUS, WAYS } from "./versus.ts";

/** A made-up name is one of each. */
export const NAME_PARTS = [
  [
    "Brisk",
    "Calm",
    "Clever",
    "Bold",
    "Merry",
    "Misty",
    "Nimble",
    "Plucky",
    "Quiet",
    "Rapid",
    "Silver",
    "Sunny",
    "Tidy",
    "Wily",
    "Jolly",
    "Lucky",
  ],
  [
    "Otter",
    "Heron",
    "Newt",
    "Beaver",
    "Trout",
    "Dipper",
    "Pike",
    "Vole",
    "Grebe",
    "Minnow",
    "Coot",
    "Eel",
    "Teal",
    "Perch",
    "Frog",
    "Crane",
  ],
] as const;

export const ONLINE = {
  title: "Online",
  noServer:
    'Online play needs a server. Open the address of one, or start your own with "spillway serve --host 0.0.0.0".',
  noServerHere:
    'Visit a server with "spillway play --server ADDRESS", or start your own with "spillway serve --host 0.0.0.0".',
  quick: { label: "Quick match", detail: "A duel with whoever is waiting" },
  friends: { label: "A room for friends", detail: "Make one, and send its link" },
  join: { label: "Join a room", detail: "Type its name" },
  watch: { label: "Watch", detail: "Quick matches being played" },
  name: "Your name",
  done: "Done",
  roomName: "Room's name",
  enter: "Join",
  roomNames: "A room's name has letters, digits and hyphens. If there is no such room, this makes it.",
  asking: "Asking the server…",
  noMatches: "No quick match is being played just now.",
  versus: (names: readonly string[]) => names.join(" v "),
  connecting: "Connecting…",
  looking: (seconds: number) => `Looking for another player… ${seconds} s`,
  playBot: (name: string) => ({ label: `Play ${name}, a bot`, detail: "The search goes on meanwhile" }),
  found: "Found another player.",
  denied: "Cannot play online",
  again: "Try again",
} as const;

export const PHRASE_WORDS: Record<Phrase, string> = {
  hello: "Hello!",
  luck: "Good luck!",
  nice: "Nice one!",
  oops: "Oops!",
  played: "Well played!",
  again: "One more?",
  moment: "Just a moment",
  bye: "Thanks, bye!",
};

export const CONTEST_WORDS: Record<Contest, { readonly name: string; readonly detail: string }> = {
  duel: WAYS.duel,
  together: { name: WAYS.together.name, detail: "One board, one score, level by level" },
  against: WAYS.against,
  tap: { name: "Tap race", detail: "One Tap for all: the quickest wins" },
  net: { name: "Net race", detail: "One Net for all: the quickest wins" },
  route: { name: "Route race", detail: "One Route for all: the quickest wins" },
};

export function memberName({ name, kind }: Pick<MemberState, "name" | "kind">): string {
  return kind === "person" ? name : botName(name);
}

const LINKS: Record<MemberState["link"], string> = { good: "", fair: "slow link", poor: "poor link", away: "away" };

export const ROOM = {
  member: (member: MemberState, you: boolean, host: boolean) => {
    const notes = [you && "you", host && "host"].filter(Boolean).join(", ");
    return notes ? `${memberName(member)} (${notes})` : memberName(member);
  },
  standing: ({ role, ready, link, games, wins }: MemberState, playing: boolean) => {
    const seated = playing ? "playing" : ready ? "ready" : "not ready";
    const doing = { seated, waiting: "next", watching: "watching", left: "left" }[role];
    if (role === "left") return `${doing} · ${counted(wins, "win")}`;
    return [link === "away" ? "" : doing, LINKS[link], games > 0 && counted(wins, "win")].filter(Boolean).join(" · ");
  },
  wanted: (count: number) => `Waiting for ${counted(count, "more player")}.`,
  gone: "The other player has left.",
  pressReady: "The game starts when every player is ready.",
  waitingFor: (names: readonly string[]) =>
    `Waiting for ${names.length > 2 ? counted(names.length, "player") : names.join(" and ")}.`,
  wantsRematch: (name: string) => `${name} is ready for more.`,
  watching: "You are watching.",
  inLine: "You are in line for a seat.",
  ready: "Ready",
  forRematch: "for a rematch",
  unready: "Hold on",
  takeTurn: "Take the next turn",
  onlyWatch: "Only watch",
  start: "Start with those who are ready",
  invite: "Invite",
  invitation: (name: string) => `Send this link, or have them type the room's name: ${name}`,
  local:
    'Only this computer can open this link. To let others in, start the server with "spillway serve --host 0.0.0.0".',
  copy: "Copy the link",
  copied: (done: boolean) => (done ? "Copied." : "Select the link, and copy it by hand."),
  game: "Game",
  handicap: "Handicap",
  seat: (number: number) => `Seat ${number}`,
  seats: "Seats",
  size: "Size",
  side: (side: number) => `${side}×${side}`,
  difficulty: "Difficulty",
  addBot: "Add a bot",
  fillBots: "Fill the seats with bots",
  botsBusy: "Too many of the server's bots are playing in other rooms. Wait a few minutes, or seat fewer.",
  crowd: { name: VERSUS.crowd, detail: "One deal for all: outlast everyone" },
  own: "Your own boards",
  ownHow:
    "Choose a pack of yours, or paste a board or a pack. Puzzles are raced, and a level is the ground for a duel.",
  ownNone: "The room's own boards",
  ownName: ({ name, count, next }: NonNullable<RoomState["own"]>) =>
    `${name || "The host's own"}${count > 1 ? `, board ${next + 1} of ${count}` : ""}`,
  unnamedPack: "A pack with no name",
  boards: (count: number) => counted(count, "board"),
  unfit: (count: number, side: number) =>
    `Left out ${counted(count, "board")}: a room takes those that can be played, are not solved yet and are at most ${side} squares a side.`,
  cut: (count: number) => `There is room for only the first ${counted(count, "board")}.`,
  projector: "Show on a projector",
  standings: "Standings",
  saveStandings: "Save the standings",
  columns: ["Place", "Name", "Points", "Wins", "Games"],
  points: (count: number) => counted(count, "point"),
  summary: (seated: number, ready: number, others: number) =>
    [`${counted(seated, "player")}, ${ready} ready`, others > 0 ? `${others} watching` : ""] as const,
  say: "Say something",
  hearTalk: "Hear others",
  said: (name: string, phrase: Phrase) => `${name}: ${PHRASE_WORDS[phrase]}`,
  more: "More",
  lock: "Locked",
  members: "Players",
  remove: "Remove from the room",
  handOver: "Make them the host",
  room: "Room",
  leave: "Leave",
  another: "Find another player",
} as const;

export const ONLINE_PLAY = {
  out: (place: number) => `You are out, in place ${place}. The others play on.`,
  menu: "Menu",
  goesOn: "The game goes on meanwhile.",
  back: "Back to the game",
  resign: "Give up",
  leaveLoses: "You lose this game",
  startsIn: (seconds: number) => `Starts in ${seconds}`,
  reconnecting: "Reconnecting…",
  noMoves: "No move can get through. Your seat is held for 30 seconds.",
  away: (name: string) => `${name} has lost the link. The seat is held for 30 seconds.`,
  link: "Link",
  roundTrip: (milliseconds = 0) => `${Math.round(milliseconds)} ms`,
  linkOf: (link: MemberState["link"]) => LINKS[link] || undefined,
  progress: (percent: number) => (percent === 100 ? "Solved" : `${percent}%`),
  solved: "Solved! The others are still racing.",
  watching: (contest: string) => `Watching: ${contest}`,
} as const;

const VOIDS: Record<NonNullable<Message<"ended">["void"]>, readonly [title: string, text: string]> = {
  unplayed: ["No game", "One player never moved, so this game is void."],
  server: ["No game", "The server stopped in the middle, so this game is void. It counts for nothing."],
  missed: ["Game over", "The game ended while you were away."],
};

export const ONLINE_RESULT = {
  voids: VOIDS,
  together: (won: boolean) => (won ? "Level cleared!" : "Leak!"),
  place: (place: number, name: string) => `${place}. ${name}`,
  figure: ({ left, ticks, score }: FinalPlace, progress?: number) => {
    if (left) return "gave up";
    return ticks !== undefined ? duration(ticks) : progress === undefined ? points(score) : `${progress}%`;
  },
  byLasting: "Places go by who lasted longest.",
  runningScore: "Games won",
  points: "Room points",
  cleared: "Levels cleared",
  pending: "The result is safe, and will be recorded when the server's database is back.",
  rating: ({ before, after, provisional }: RatingChange) => {
    const change = Math.round(after) - Math.round(before);
    return `Your rating: ${Math.round(after)}${provisional ? "?" : ""} (${change < 0 ? "−" : "+"}${Math.abs(change)})`;
  },
} as const;
