import type { Save } from "./save.ts";
import { stampOf } from "./settings.ts";
import { compare, identityOf, rankOf, standing, tableOf, worthKeeping } from "./tables.ts";

/** All of a profile but its games and packs. Sets of records merge in any order, any number of times, to the same end. */
export type Records = Omit<Save, "games" | "packs">;

/** The parts of a save that are not merged as lists. Format 2 had `ended`, which named the games that it had dropped. */
const UNLISTED = ["settings", "games", "packs", "ended"];

type Lists = Omit<Records, "settings">;

/** Of the items of a list that share a key, a merge keeps the one of lowest rank. */
interface Rule<Item> {
  key(item: Item): string;
  rank(item: Item): number[];
  /** Which of the winners are worth their room, if not all. */
  trim?(items: Item[]): Item[];
}

const RULES: { [Name in keyof Lists]: Rule<Lists[Name][number]> } = {
  bests: {
    key: tableOf,
    rank: rankOf,
  },
  finishes: { key: identityOf, rank: rankOf, trim: worthKeeping },
  stars: { key: ({ level, assisted }) => `${level} ${assisted}`, rank: ({ stars }) => [-stars] },
  dailies: {
    key: ({ date, mode }) => `${date} ${mode}`,
    rank: ({ mode, late, assisted, result }) => [Number(late ?? false), Number(assisted), ...standing(mode, result)],
  },
  reached: { key: () => "", rank: ({ level }) => [-level] },
  feats: { key: ({ id }) => id, rank: ({ at }) => [at] },
  packStars: { key: ({ id }) => id, rank: ({ stars }) => [-stars] },
  lessons: { key: ({ name }) => name, rank: () => [] },
  helpedBoards: { key: (name) => name, rank: () => [] },
  finishedBoards: { key: (name) => name, rank: () => [] },
};

const LATEST_CHANGE: Rule<[string, unknown]> = { key: ([name]) => name, rank: ([, change]) => [-stampOf(change)] };
const EVERY_ITEM: Rule<unknown> = { key: (item) => JSON.stringify(item), rank: () => [] };
const ANY_ONE: Rule<unknown> = { key: () => "", rank: () => [] };

export function merge(...sets: Records[]): Records {
  const changes = sets.flatMap(({ settings }) => Object.entries(settings).filter(([, change]) => change !== undefined));
  const names = new Set([...Object.keys(RULES), ...sets.flatMap(Object.keys).sort()]);
  const parts = [...names].filter((name) => !UNLISTED.includes(name)).map((name) => [name, mergePart(name, sets)]);
  return { settings: Object.fromEntries(winners(changes, LATEST_CHANGE)), ...Object.fromEntries(parts) };
}

/** A later release's part has no rule here, so a list keeps all its items for that release to settle. */
function mergePart(name: string, sets: readonly Readonly<Record<string, unknown>>[]): unknown {
  const parts = sets.map((set) => set[name]).filter((part) => part !== undefined);
  const lists = parts.filter(Array.isArray);
  if (Object.hasOwn(RULES, name)) return winners(lists.flat(), RULES[name as keyof Lists] as Rule<unknown>);
  return lists.length > 0 ? winners(lists.flat(), EVERY_ITEM) : winners(parts, ANY_ONE)[0];
}

/** Even a dead heat is settled the same way every time. */
function winners<Item>(items: Item[], rule: Rule<Item>): Item[] {
  const held = new Map<string, Item>();
  for (const item of items) {
    const key = rule.key(item);
    const rival = held.get(key) ?? item;
    const lead = compare(rule.rank(item), rule.rank(rival));
    if (item === rival || lead < 0 || (lead === 0 && JSON.stringify(item) < JSON.stringify(rival))) held.set(key, item);
  }
  const won = [...held.keys()].sort().map((key) => held.get(key) as Item);
  return rule.trim?.(won) ?? won;
}
