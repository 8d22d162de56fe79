import fc from "fast-check";
import { expect, test } from "vitest";
import { readBoard } from "../formats/boards/boards.ts";
import { Profile } from "./profile.ts";
import { readSave } from "./save.ts";
import { StoreFull } from "./store.ts";

const BOARD = readBoard("mode: net\n└└\n└└");
const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Every move, edit and name is a new number. A game or a draft is then the trail of numbers that made it. */
let numbers = 0;
const trailOfGame = ({ rounds: [{ commands }] }) => `game ${commands.map(({ tick }) => `${tick} `).join("")}`;
const trailOfPack = ({ levels }) => levels[0];

function trailsIn(profile) {
  const text = profile.export();
  const { games, packs, dailies } = readSave(text);
  const played = games.map(({ id }) => trailOfGame(profile.load(id).replay));
  return { text, trails: [...played, ...packs.map(trailOfPack), ...dailies.map(({ date }) => date)] };
}

/** One machine's storage, and all that its player has been told is safe or has asked to delete. */
class Disk {
  texts = new Map();
  room = Number.POSITIVE_INFINITY;
  promised = [];
  deleted = [];

  write(key, text) {
    if ([...this.texts.values()].join("").length + text.length > this.room) throw new StoreFull();
    this.texts.set(key, text);
  }
}

/** A terminal, whose changes are made at once, or a `slow` tab, whose changes wait and which sees others' late. */
class Tab {
  queue = [];
  /** How many more changes it makes before it is killed. */
  life = Number.POSITIVE_INFINITY;
  /** Work that is done, but not yet known to be stored. */
  unsure = [];

  constructor(disk, slow) {
    Object.assign(this, { disk, slow, view: slow ? new Map(disk.texts) : disk.texts });
    const store = {
      keys: () => [...this.view.keys()],
      read: (key) => this.view.get(key),
      write: (key, text) => this.change(key, () => disk.write(key, text)),
      remove: (key) => this.change(key, () => disk.texts.delete(key)),
      rename: () => expect.unreachable("nothing is damaged"),
    };
    this.profile = new Profile(store, { now: () => 1e12, unique: () => `n${numbers++}` }, () => {});
  }

  change(key, make) {
    const attempt = () => {
      if (this.life-- <= 0) throw new Error("killed");
      make();
      if (this.disk.texts.has(key)) this.view.set(key, this.disk.texts.get(key));
      else this.view.delete(key);
    };
    return this.slow ? new Promise((resolve) => this.queue.push(resolve)).then(attempt) : attempt();
  }

  /** Lets the waiting changes be made. What the profile then calls saved is a promise. */
  async settle() {
    while (this.queue.length > 0) {
      for (const go of this.queue.splice(0)) go();
      await settled();
    }
    if (this.profile.saved) this.disk.promised.push(...this.unsure.splice(0));
  }

  look() {
    if (this.slow) this.view = new Map(this.disk.texts);
    this.profile.refresh();
  }

  play(finished) {
    this.game ??= { slot: { id: `n${numbers++}` }, commands: [] };
    const ticks = ++numbers;
    const commands = [...this.game.commands, { tick: ticks, command: { type: "lock", square: 0 } }];
    const result = { outcome: finished ? "won" : "unfinished", score: 0, ticks };
    const rounds = [{ board: BOARD, deal: 0, commands, ticks }];
    const replay = { mode: "net", title: "Net", level: 1, assisted: false, result, rounds };
    const date = new Date(ticks * 86_400_000).toISOString().slice(0, 10);
    const request = { mode: "net", seed: "", ...(finished && { daily: { date, zone: 0 } }) };
    this.profile[finished ? "finish" : "keep"](this.game.slot, { playedAt: 1e12, request, finished, replay });
    this.unsure.push(trailOfGame(replay), ...(finished ? [date] : []));
    this.game = finished ? undefined : { ...this.game, commands };
  }

  edit() {
    const pack = this.pack ?? { id: `n${numbers++}`, name: "", levels: ["pack "], draft: true };
    const levels = [`${trailOfPack(pack)}${numbers++} `];
    this.pack = this.profile.packs.keep({ ...pack, levels });
    this.unsure.push(levels[0]);
  }
}

const oneOf = (list, number) => list[number % Math.max(1, list.length)];
const anyGame = ({ profile }, games, number) => games.length > 0 && profile.load(oneOf(games, number).id);

const ACTS = {
  play: (tab) => tab.play(false),
  finish: (tab) => tab.play(true),
  edit: (tab) => tab.edit(),
  resume(tab, number) {
    const saved = anyGame(tab, tab.profile.unfinished(), number);
    tab.game = saved ? { slot: saved.slot, commands: saved.replay.rounds[0].commands } : undefined;
  },
  openPack: (tab, number) => Object.assign(tab, { pack: oneOf(tab.profile.packs.list(), number) }),
  deleteGame(tab, number) {
    const saved = anyGame(tab, [...tab.profile.unfinished(), ...tab.profile.recent()], number);
    if (!saved) return;
    tab.disk.deleted.push(trailOfGame(saved.replay));
    tab.profile.delete(saved.slot.id);
  },
  deletePack(tab, number) {
    const pack = oneOf(tab.profile.packs.list(), number);
    if (!pack) return;
    tab.disk.deleted.push(trailOfPack(pack));
    tab.profile.packs.delete(pack.id);
  },
  export: (tab, _, files) => files.push(trailsIn(tab.profile)),
  import(tab, number, files) {
    const file = oneOf(files.toReversed(), number % 3);
    if (!file) return;
    tab.profile.import(file.text);
    tab.unsure.push(...file.trails);
  },
  look: (tab) => tab.look(),
  settle: (tab) => tab.settle(),
  fill: ({ disk }, number) => Object.assign(disk, { room: [...disk.texts.values()].join("").length + 100 * number }),
  free: ({ disk }) => Object.assign(disk, { room: Number.POSITIVE_INFINITY }),
  doom: (tab, number) => Object.assign(tab, { life: number % 4 }),
};

const OFTEN = ["play", "play", "edit", "edit", "settle", "settle", "look", "resume", "openPack"];
const steps = fc.array(
  fc.tuple(fc.constantFrom(...Object.keys(ACTS), ...OFTEN), fc.constantFrom(0, 0, 1, 1, 2, 3, 4, 5), fc.nat(11)),
  { minLength: 150, maxLength: 150 },
);

test("nothing is missing that was not deleted, whatever three profiles with two tabs each go through", async () => {
  const seen = { promises: 0, forks: 0, kills: 0, refusals: 0 };
  const holds = async (acts, slow) => {
    const disks = slow.map(() => new Disk());
    const open = (at) => new Tab(disks[at >> 1], slow[at >> 1]);
    const [tabs, files] = [[0, 1, 2, 3, 4, 5].map(open), []];
    for (const [act, at, number] of acts) {
      const tab = tabs[at];
      await ACTS[act](tab, number, files);
      if (!tab.slow) await tab.settle();
      if (tab.profile.refusal === "full") seen.refusals++;
      if (tab.life < 0) [tabs[at], seen.kills] = [open(at), seen.kills + 1];
    }

    // Given room, the tabs that are still open store all that they were holding.
    for (const tab of tabs) {
      ACTS.free(tab);
      tab.life = Number.POSITIVE_INFINITY;
      await tab.settle();
      tab.look();
      await tab.settle();
      expect(tab.unsure).toEqual([]);
    }
    for (const disk of disks) {
      const { profile } = new Tab(disk, false);
      const { text, trails } = trailsIn(profile);
      const accounted = [...trails, ...disk.deleted];
      expect(disk.promised.filter((work) => !accounted.some((trail) => trail.startsWith(work)))).toEqual([]);
      expect(profile.import(text)).toEqual({ games: 0, packs: 0, results: 0, settings: 0, advanced: 0, forked: 0 });
      seen.promises += disk.promised.length;
      seen.forks += text.split('"origin"').length - 1;
    }
  };
  await fc.assert(fc.asyncProperty(steps, fc.tuple(fc.boolean(), fc.boolean(), fc.boolean()), holds), { numRuns: 40 });
  for (const [what, count] of Object.entries(seen)) expect(count, what).toBeGreaterThan(20);
});
