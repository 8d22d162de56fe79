import { mkdir, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeFile } from "atomically";
import type { Logger } from "pino";
import type { RatingChange } from "../../online/messages.ts";
import { withDeadline } from "../deadline.ts";
import { type GameToStore, storedReplay, storeGame } from "./games.ts";
import type { Database } from "./schema.ts";

type Changes = (RatingChange | undefined)[];

/** A game is safe either way. One that is pending waits on this machine's disk, and `stored` tells when it no longer does. */
export type Archived =
  | { readonly pending: false; readonly changes: Changes }
  | { readonly pending: true; readonly stored: Promise<Changes> };

const PATIENCE_MS = 2000;
const RETRY_MS = 1000;
const ENDING = ".json";

/** Where finished games go: into the database, by way of a folder whenever the database will not take them. */
export class Archive {
  /** Those who wait to hear that a pending game is stored. */
  private readonly waiting = new Map<string, { game: GameToStore; tell(changes: Changes): void }>();
  private readonly stopped = new AbortController();
  private readonly retrying: Promise<void>;
  /** How many games were waiting when the folder was last read. */
  pending = 0;

  constructor(
    private readonly db: Database,
    private readonly folder: string,
    private readonly log: Logger,
  ) {
    this.retrying = this.retry();
  }

  /** Resolves once the game would survive a kill or a power cut. It rejects only if the disk fails too. */
  async keep(game: GameToStore): Promise<Archived> {
    try {
      return { pending: false, changes: await withDeadline(PATIENCE_MS, storeGame(this.db, game)) };
    } catch (err) {
      this.log.warn({ err, game: game.id }, "a game waits on disk for the database");
      await mkdir(this.folder, { recursive: true, mode: 0o700 });
      await writeFile(this.pathOf(game.id), JSON.stringify(game));
      return { pending: true, stored: new Promise((tell) => this.waiting.set(game.id, { game, tell })) };
    }
  }

  /** The replay's file of a stored or pending game. The id must be safe as a file's name. */
  async replayOf(id: string): Promise<string | undefined> {
    return (await this.read(id))?.replay ?? withDeadline(PATIENCE_MS, storedReplay(this.db, id));
  }

  /** False too if the database cannot say. */
  async has(id: string): Promise<boolean> {
    return (await this.replayOf(id).catch(() => undefined)) !== undefined;
  }

  async close(): Promise<void> {
    this.stopped.abort();
    await this.retrying;
  }

  private async retry(): Promise<void> {
    const { signal } = this.stopped;
    while (!signal.aborted) {
      await this.storePending();
      await sleep(RETRY_MS, undefined, { signal }).catch(() => {});
    }
  }

  /** The folder may hold the games of a process that died, and another process may be emptying it too. */
  private async storePending(): Promise<void> {
    const names = await readdir(this.folder).catch((): string[] => []);
    const onDisk = names.filter((name) => name.endsWith(ENDING)).map((name) => name.slice(0, -ENDING.length));
    const ids = new Set([...this.waiting.keys(), ...onDisk]);
    this.pending = ids.size;
    for (const id of ids) {
      const game = this.waiting.get(id)?.game ?? (await this.read(id));
      const changes = game && (await withDeadline(PATIENCE_MS, storeGame(this.db, game)).catch(() => undefined));
      if (this.stopped.signal.aborted) return;
      if (!changes) continue;
      await rm(this.pathOf(id), { force: true }).catch(() => {});
      this.waiting.get(id)?.tell(changes);
      this.waiting.delete(id);
      this.log.info({ game: id }, "a pending game was stored");
    }
  }

  private read(id: string): Promise<GameToStore | undefined> {
    return readFile(this.pathOf(id), "utf8")
      .then(JSON.parse)
      .catch(() => undefined);
  }

  private pathOf(id: string): string {
    return join(this.folder, id + ENDING);
  }
}
