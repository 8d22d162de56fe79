import {
  DEFAULT_SETTINGS,
  type Request,
  type Save,
  type SavedGame,
  type Settings,
  saveOf,
} from "../formats/saves/save.ts";
import type { Mode } from "../game/families.ts";
import { rulesOf } from "../game/families.ts";
import type { Result } from "../game/rules.ts";

/** All of a profile but its games. Sets of records merge in any order, any number of times, to the same end. */
export type Records = Omit<Save, "games">;

type Best = Records["bests"][number];

type Lists = Omit<Records, "settings">;

/** Of the items of a list that share a key, a merge keeps the one of lowest rank. */
interface Rule<Item> {
  key(item: Item): string;
  rank(item: Item): number[];
}

const RULES: { [Name in keyof Lists]: Rule<Lists[Name][number]> } = {
  bests: {
    key: ({ request, assisted }) => `${kindOf(request)} ${assisted}`,
    rank: (best) => [...standing(best.request.mode, best.result), best.playedAt],
  },
  stars: { key: ({ level, assisted }) => `${level} ${assisted}`, rank: ({ stars }) => [-stars] },
  dailies: {
    key: ({ date, mode }) => `${date} ${mode}`,
    rank: ({ mode, assisted, result }) => [Number(assisted), ...standing(mode, result)],
  },
};

const LATEST_CHANGE: Rule<[string, unknown]> = { key: ([name]) => name, rank: ([, change]) => [-stampOf(change)] };
const EVERY_ITEM: Rule<unknown> = { key: (item) => JSON.stringify(item), rank: () => [] };
const ANY_ONE: Rule<unknown> = { key: () => "", rank: () => [] };

export function merge(...sets: Records[]): Records {
  const changes = sets.flatMap(({ settings }) => Object.entries(settings).filter(([, change]) => change !== undefined));
  const names = new Set([...Object.keys(RULES), ...sets.flatMap(Object.keys).sort()]);
  const parts = [...names]
    .filter((name) => name !== "settings" && name !== "games")
    .map((name) => [name, mergePart(name, sets)]);
  return { settings: Object.fromEntries(winners(changes, LATEST_CHANGE)), ...Object.fromEntries(parts) };
}

/** A later release's part has no rule here, so a list keeps all its items for that release to settle. */
function mergePart(name: string, sets: readonly Readonly<Record<string, unknown>>[]): unknown {
  const parts = sets.map((set) => set[name]).filter((part) => part !== undefined);
  const lists = parts.filter(Array.isArray);
  if (Object.hasOwn(RULES, name)) return winners(lists.flat(), RULES[name as keyof Lists] as Rule<unknown>);
  return lists.length > 0 ? winners(lists.flat(), EVERY_ITEM) : winners(parts, ANY_ONE)[0];
}

/** When a setting was changed. One that we do not know may not say. */
function stampOf(change: unknown): number {
  const at = (change as { at?: unknown } | null | undefined)?.at;
  return typeof at === "number" && Math.abs(at) <= 1e15 ? at : 0;
}

/** Even a dead heat is settled the same way every time. */
function winners<Item>(items: Item[], { key: keyOf, rank: rankOf }: Rule<Item>): Item[] {
  const held = new Map<string, Item>();
  for (const item of items) {
    const key = keyOf(item);
    const rival = held.get(key) ?? item;
    const lead = compare(rankOf(item), rankOf(rival));
    if (item === rival || lead < 0 || (lead === 0 && JSON.stringify(item) < JSON.stringify(rival))) held.set(key, item);
  }
  return [...held.keys()].sort().map((key) => held.get(key) as Item);
}

function compare(one: number[], other: number[]): number {
  return one.map((value, place) => value - other[place]).find(Boolean) ?? 0;
}

/** Lower is better: more points in a laying game; less time in a puzzle, and then fewer moves. */
function standing(mode: Mode, { score, ticks }: Result): number[] {
  return rulesOf(mode).rankedBy === "points" ? [-score, 0] : [ticks, score];
}

/** The games that compete for one best. A custom board, or a run that skipped levels, competes for none. */
function kindOf({ mode, custom, level = 1, size, difficulty = "easy", wrap, walls }: Request): string | undefined {
  if (custom) return undefined;
  if (mode === "rush") return level === 1 ? mode : undefined;
  if (mode === "campaign") return `${mode} ${level}`;
  return [mode, size?.width, size?.height, difficulty, wrap ?? false, walls ?? 0].join();
}

export function bestOf({ bests }: Records, request: Request, assisted: boolean): Best | undefined {
  const kind = kindOf(request);
  return bests.find((best) => kindOf(best.request) === kind && best.assisted === assisted);
}

export function dailyOf({ dailies }: Records, mode: Mode, date: string): Records["dailies"][number] | undefined {
  return dailies.find((daily) => daily.mode === mode && daily.date === date);
}

/** Every Rush ends in a leak, so any that scores counts. Other games must be won. */
function counts({ mode }: Request, { outcome, score }: Result): boolean {
  return mode === "rush" ? score > 0 : outcome === "won";
}

/** What a finished game adds to the records. */
export function booking(records: Records, id: string, { playedAt, request, replay }: SavedGame, stars = 0): Records {
  const { mode, daily, level = 1 } = request;
  const { title, assisted, result } = replay;
  const competes = counts(request, result) && kindOf(request);
  const best = bestOf(records, request, assisted);
  const better = !best || compare(standing(mode, result), standing(mode, best.result)) < 0;
  return saveOf({
    bests: competes && better ? [{ id, playedAt, request, title, assisted, result }] : [],
    stars: competes && stars > 0 ? [{ level, assisted, stars }] : [],
    dailies: daily && !dailyOf(records, mode, daily.date) ? [{ mode, ...daily, assisted, result }] : [],
  });
}

export function settingsOf({ settings }: Records): Settings {
  const values = Object.entries(settings).map(([name, change]) => [name, change?.value]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(values) };
}

/** What a change of settings adds to the records. It is stamped later than all before it, whatever the clock says. */
export function changing(records: Records, wanted: Partial<Settings>, now: number): Records {
  const current = settingsOf(records);
  const at = Math.max(now, ...Object.values(records.settings).map((change) => stampOf(change) + 1));
  const changes = Object.entries(wanted)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(current[name as keyof Settings]))
    .map(([name, value]) => [name, { value, at }]);
  return saveOf({ settings: Object.fromEntries(changes) });
}
