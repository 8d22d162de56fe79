// How a client reaches a server. `twin.ts` does it in memory, with delay and drops, and `src/link` over sockets.
import type { Denial, Listing, ToRoom } from "./messages.ts";

export type Destination =
  /** Joins the room, or makes it with so many seats. */
  | { readonly kind: "room"; readonly name: string; readonly seats?: number }
  /** Makes a room for friends, with a name that cannot be guessed. */
  | { readonly kind: "new" }
  /** Waits for a quick match, until it is sent `matched`. */
  | { readonly kind: "queue" };

/** One connection, which keeps its messages in order. It never reconnects: the client makes another. */
export interface Link {
  /** Only once it is open. */
  send(message: ToRoom): void;
  /** At any time. Its listener hears no more. */
  close(): void;
}

/** None of these is called before `connect` has returned. */
export interface LinkListener {
  opened(): void;
  received(data: unknown): void;
  /** It broke, or with a reason could not be made. */
  closed(why?: Denial): void;
}

/** One server, as one player reaches it. */
export interface Network {
  connect(to: Destination, listener: LinkListener): Link;
  /** The quick matches being played. */
  listings(): Promise<readonly Listing[]>;
}
