import type { Replay } from "../../game/replay.ts";
import type { Profile } from "../../profile/profile.ts";
import type { Host } from "../host.ts";
import type { Action } from "../keys.ts";
import type { Table } from "../session.ts";
import type { Menus } from "./menu.ts";

/** What a menu may see and do. */
export interface MenuContext {
  readonly host: Host;
  readonly profile: Profile;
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
