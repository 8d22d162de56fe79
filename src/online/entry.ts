// A client asks over HTTP to enter a room, and is given a ticket for one connection. So the player's token never has to
// go in an address, and a refusal can say why.

import * as v from "valibot";
import { isRoomName } from "../formats/links/asked.ts";
import { playerName } from "../formats/saves/challenge.ts";
import { whole } from "../formats/saves/document.ts";
import { MOST_SEATS } from "../laying/duel/terms.ts";
import type { Denial } from "./messages.ts";

export const PlayerNameSchema = v.pipe(v.string(), v.maxLength(200), v.transform(playerName));

export const EntrySchema = v.object({
  protocol: v.number(),
  name: PlayerNameSchema,
  program: v.optional(v.boolean(), false),
  /** The server's address as the player knows it, from which their invitation is made. */
  via: v.pipe(v.string(), v.maxLength(300), v.regex(/^https?:\/\/[!-~]+$/), v.url()),
  to: v.variant("kind", [
    v.object({
      kind: v.literal("room"),
      name: v.pipe(v.string(), v.check(isRoomName)),
      seats: v.optional(whole(2, MOST_SEATS)),
    }),
    v.object({ kind: v.literal("new") }),
    v.object({ kind: v.literal("queue") }),
  ]),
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
