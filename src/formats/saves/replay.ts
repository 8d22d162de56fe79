import * as v from "valibot";
import { MODES } from "../../game/families.ts";
import type { Replay, Round, Timed } from "../../game/replay.ts";
import { area } from "../../pipes/grid.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import { FormatError } from "../parsing/error.ts";
import { readCommands, writeCommands } from "./commands.ts";
import { CountSchema, readDocument, safeTitle, TitleSchema, VERSION, whole, within } from "./document.ts";
import { packStart, StartSchema, unpackStart } from "./start.ts";

/** For all rounds together. They are past any real game, and keep a replay quick to verify. */
const MOST = { rounds: 1000, squares: 100_000, commands: 500_000, ticks: ticksOf(30 * 24 * 60 * 60) };

export class TooLongError extends FormatError {}

export const ResultSchema = v.object({
  outcome: v.picklist(["won", "lost", "drawn", "unfinished"]),
  score: CountSchema,
  ticks: CountSchema,
});

export const ReplaySchema = v.object({
  version: whole(1, VERSION),
  mode: v.picklist(MODES),
  title: TitleSchema,
  level: whole(1, 1e6),
  request: v.optional(v.looseObject({})),
  assisted: v.boolean(),
  speed: v.optional(v.pipe(v.number(), v.minValue(1), v.maxValue(1000))),
  result: ResultSchema,
  rounds: v.pipe(
    v.array(
      v.object({ ...StartSchema.entries, untimed: v.optional(v.boolean()), ticks: CountSchema, commands: v.string() }),
    ),
    v.minLength(1),
  ),
});

/** A replay as JSON holds it. Its boards and commands are still text, so it is quick to list and to copy. */
export type PackedReplay = v.InferOutput<typeof ReplaySchema>;

export function writeReplay(replay: Replay): string {
  return `${JSON.stringify(packReplay(replay))}\n`;
}

export function readReplay(text: string): Replay {
  return unpackReplay(readDocument("replay", ReplaySchema, text));
}

/** Refuses a game too long to be read back. */
export function packReplay({ mode, title, level, request, assisted, speed, result, rounds }: Replay): PackedReplay {
  const spend = allowance();
  spend("rounds", rounds.length);
  spend("ticks", result.ticks);
  for (const { board, commands } of rounds) {
    spend("squares", area(board.grid));
    spend("commands", commands.length);
  }
  return {
    version: VERSION,
    mode,
    title: safeTitle(title),
    level,
    ...(request && { request: { ...request } }),
    assisted,
    ...(speed && { speed }),
    result,
    rounds: rounds.map((round) => ({
      ...packStart(round),
      ...(round.untimed && { untimed: true }),
      ticks: round.ticks,
      commands: packCommands(round),
    })),
  };
}

/** Each round as it was last written, under its first command. */
const written = new WeakMap<Timed, { readonly commands: readonly Timed[]; readonly text: string }>();

/** A game is saved every few moves, so only the commands that it has gained since the last time are turned into text. */
function packCommands({ board, commands }: Round): string {
  if (commands.length === 0) return "";
  const last = written.get(commands[0]);
  const kept = last?.commands.every((timed, index) => timed === commands[index]) ? last : { commands: [], text: "" };
  const added = writeCommands(commands.slice(kept.commands.length), board.mode, kept.commands.at(-1)?.tick);
  const text = kept.text && added ? `${kept.text} ${added}` : kept.text + added;
  written.set(commands[0], { commands: [...commands], text });
  return text;
}

export function unpackReplay(replay: PackedReplay): Replay {
  const { version, mode, title, level, assisted, speed, result, rounds: packed } = replay;
  const request = version < 3 && mode === "duel" ? requestInTitle(title) : replay.request;
  const spend = allowance();
  spend("rounds", packed.length);
  if (mode !== "rush" && packed.length > 1) throw new FormatError(`A ${mode} replay can have only one round.`);
  const roundTicks = packed.reduce((sum, { ticks }) => sum + ticks, 0);
  spend("ticks", Math.max(roundTicks, result.ticks));

  const rounds = packed.map((round, index) => {
    const where = `Round ${index + 1} of this replay is not valid.`;
    const { board, deal } = within(where, () => unpackStart(round));
    if (board.mode !== mode) throw new FormatError(`${where} Its board is for ${board.mode}, not ${mode}.`);
    spend("squares", area(board.grid));
    const words = round.commands ? round.commands.split(" ", MOST.commands + 1) : [];
    spend("commands", words.length);
    const commands = within(where, () => readCommands(words, board, round.ticks));
    return { board, deal, ...(round.untimed && { untimed: true }), commands, ticks: round.ticks };
  });
  return { mode, title, level, ...(request && { request }), assisted, ...(speed && { speed }), rounds, result };
}

/** Counts what a replay holds, and throws as soon as that passes a limit. */
function allowance(): (what: keyof typeof MOST, count: number) => void {
  const left = { ...MOST };
  return (what, count) => {
    left[what] -= count;
    if (left[what] < 0) throw new TooLongError(`This replay has too many ${what}: the limit is ${MOST[what]}.`);
  };
}

/** The rivals of version 2, from the bottom of the ladder. */
const OLD_RIVALS = ["Drip", "Puddle", "Eddy", "Weir", "Torrent", "Maelstrom"];

/** Before version 3 a replay named no request, and only its title said which bot it was played against. */
function requestInTitle(title: string): object | undefined {
  const rival = OLD_RIVALS.findIndex((name) => title === `Duel with ${name}`) + 1;
  return rival > 0 ? { kind: "duel", mode: "duel", seed: "", rival } : undefined;
}
