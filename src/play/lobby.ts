import type { Replay } from "../formats/replay.ts";
import type { Host } from "./host.ts";
import type { Action } from "./keys.ts";
import type { Menus } from "./menu.ts";
import type { Archive } from "./profile/archive.ts";
import type { Table } from "./table.ts";

/** What a menu may see and do. */
export interface Lobby {
  readonly host: Host;
  readonly archive: Archive;
  readonly table: Table;
  readonly menus: Menus;
  act(action: Action): void;
  goHome(): void;
  /** Returns to a saved game, paused. */
  resume(id: string): void;
  watch(replay: Replay): void;
  /** Shows a passing message. */
  notify(text: string): void;
}
