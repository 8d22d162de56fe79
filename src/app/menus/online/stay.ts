import { CONTEST_WORDS, ROOM } from "../../../messages/online.ts";
import type { RoomClient } from "../../../online/client.ts";
import type { Destination } from "../../../online/link.ts";
import type { Choice, MemberState, RoomState } from "../../../online/messages.ts";
import type { MenuContext } from "../context.ts";
import { closingItem } from "../items.ts";
import type { Item } from "../menu.ts";
import type { Screen } from "../screen.ts";

/** What the menus of a visit may read and do. */
export interface Stay {
  readonly context: MenuContext;
  readonly client: RoomClient;
  projecting: boolean;
  /** The page on which what is pasted goes to the room. */
  asksForBoards?: Screen;
  goTo(to: Destination): void;
}

export function isMuted({ profile }: MenuContext): boolean {
  return profile.device.get("talk") === "muted";
}

export function roomIn({ client }: Stay): RoomState {
  return client.room as RoomState;
}

export function seatedIn({ members }: RoomState): MemberState[] {
  return members.filter(({ role }) => role === "seated");
}

export function isHost({ client }: Stay): boolean {
  return client.room?.host === client.welcome?.you;
}

/** A duel for more than two has a name of its own. */
export function wordsFor({ contest, seats }: Choice): { readonly name: string; readonly detail: string } {
  return contest === "duel" && seats > 2 ? ROOM.crowd : CONTEST_WORDS[contest];
}

/** Which of the ladder a room's bot is, counting from 1. */
export function rungOfBot({ level }: Pick<MemberState, "level">): number | undefined {
  return level === undefined ? undefined : level + 1;
}

/** An item that tells the room something, and closes its menu. */
export function sendingItem(
  { context, client }: Stay,
  label: string,
  message: Parameters<RoomClient["send"]>[0],
): Item {
  return closingItem(context, label, () => client.send(message));
}

export function leaveItem({ context }: Stay): Item {
  return { label: ROOM.leave, choose: () => context.goHome() };
}
