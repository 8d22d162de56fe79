// What version 1 can hold is written out here, once and for good. Whatever else is stored gets version 2 by itself, so
// a new key, mode or command has nothing to declare, and an older release never opens what it would get wrong.

type Json = Readonly<Record<string, unknown>>;

/** The kinds of versioned JSON. */
export type Noun = "board" | "replay" | "save";

/** Each step brings a document up one version, starting from 1. Version 2 only adds, so its step changes nothing. */
const MIGRATIONS: readonly ((json: Json, noun: Noun) => Json)[] = [(json) => json];

/** Replays, saves and codes share one version. A release reads its own and every earlier one. */
export const VERSION = MIGRATIONS.length + 1;

export function migrate(json: Json, version: number, noun: Noun): Json {
  return MIGRATIONS.slice(version - 1).reduce((older, step) => step(older, noun), json);
}

/** The lowest version that holds a document. */
export function versionOf(noun: Noun, json: object): number {
  return VERSION_1[noun](json) ? 1 : 2;
}

type Test = (value: unknown) => boolean;

const words = (text: string) => text.split(" ");
const among =
  (text: string): Test =>
  (value) =>
    words(text).includes(value as string);
const each =
  (test: Test): Test =>
  (list) =>
    (list as unknown[]).every(test);

/** An object with no keys but the `plain` ones, and the `tested` ones whose values pass. */
function only(plain: string, tested: Record<string, Test> = {}): Test {
  const keys = words(plain);
  return (json) =>
    Object.entries(json as Json).every(
      ([key, value]) => value === undefined || (Object.hasOwn(tested, key) ? tested[key](value) : keys.includes(key)),
    );
}

export const FIRST_TUNING = words(
  "pipePoints extraPipePoints bonusPoints extraBonusPoints crossPoints drainPoints earlyPoints crossGoal " +
    "crossGoalPoints replaceCost replaceDelay unusedCost fastSpeed reservoirTime pumpReach pumpSpeed straightWeight " +
    "elbowWeight crossWeight drought deckSets",
);

const BOARD_KEYS = [
  ...words("name note target fuse pace stars tunnel-rows tunnel-columns tap drain wrap walls-east walls-south"),
  ...FIRST_TUNING.map((field) => field.replace(/[A-Z]/g, "-$&").toLowerCase()),
];

const BOARD_LINE = new RegExp(
  `^(mode: (rush|campaign|tap|net)|scoring: (rush|arcade)|(${BOARD_KEYS.join("|")}): .*|` +
    "\\w: (pipe|fixed|bonus|reservoir|pump|one-way|drain) .*|[\\w.#^><─-╿]*)$",
);

const MOST_COMMANDS = 100_000;

const mode = among("rush campaign tap net");
const result = only("outcome score ticks");
const request = only("seed level size difficulty wrap walls custom", { mode, daily: only("date zone") });

const START = {
  board: (text: unknown) => (text as string).split("\n").every((line) => BOARD_LINE.test(line)),
  tuning: only(FIRST_TUNING.join(" ")),
};

const round = only("deal ticks", { ...START, commands: (text) => !/[^\d LRFTBSKDUYX]/.test(text as string) });
const replayKeys = only("version title level assisted", { mode, result, rounds: each(round) });

/** Splitting them would take a third of the time to save a long game. */
function countOf(commands: string): number {
  let count = commands ? 1 : 0;
  for (let at = commands.indexOf(" "); at >= 0; at = commands.indexOf(" ", at + 1)) count++;
  return count;
}

function replay(json: unknown): boolean {
  const { mode, rounds } = json as { mode: string; rounds: { commands: string }[] };
  const count = rounds.reduce((sum, { commands }) => sum + countOf(commands), 0);
  return replayKeys(json) && count <= MOST_COMMANDS && (mode === "rush" || rounds.length === 1);
}

const VERSION_1: Record<Noun, Test> = {
  board: only("deal", START),
  replay,
  save: only("", {
    settings: only(
      "speed untimed motion contrast volume muted theme taught tapSize tapDifficulty netSize netDifficulty wrap walls",
    ),
    bests: each(only("id playedAt title assisted", { request, result })),
    stars: each(only("level assisted stars")),
    dailies: each(only("date zone assisted", { mode, result })),
    games: each(only("id playedAt order finished", { request, replay })),
  }),
};
