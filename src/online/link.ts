// How a client reaches a server. `twin.testing.ts` does it in memory, with delay and drops, and `src/link` over sockets.

import * as v from "valibot";
import { whole } from "../formats/saves/document.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import type { Denial, Listing, ToRoom } from "./messages.ts";
import { PlayerNameSchema, RoomNameSchema } from "./messages.ts";

const DestinationSchema = v.variant("kind", [
  /** Joins the room, or makes it with so many seats. */
  v.object({ kind: v.literal("room"), name: RoomNameSchema, seats: v.optional(whole(2, MOST_SEATS)) }),
  /** Makes a room for friends, with a name that cannot be guessed. */
  v.object({ kind: v.literal("new") }),
  /** Waits for a quick match, until it is sent `matched`. */
  v.object({ kind: v.literal("queue") }),
]);

export type Destination = v.InferOutput<typeof DestinationSchema>;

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

/**
 * A client asks over HTTP to enter a room, and is given a ticket for one connection. So the player's token never has to
 * go in an address, and a refusal can say why.
 */
export const EntrySchema = v.object({
  protocol: v.number(),
  name: PlayerNameSchema,
  program: v.optional(v.boolean(), false),
  /** The server's address as the player knows it, from which their invitation is made. */
  via: v.pipe(v.string(), v.maxLength(300), v.regex(/^https?:\/\/[!-~]+$/), v.url()),
  to: DestinationSchema,
});

export type Entry = v.InferOutput<typeof EntrySchema>;

export type Admission =
  | { readonly denied: Denial }
  | {
      /** The path and query of the socket. */
      readonly ticket: string;
      /** The process that has the room, if it is not the one that was asked. */
      readonly address?: string;
      /** The server's other processes, any of which can be asked if this one goes. */
      readonly others: readonly string[];
    };
