import { Refused } from "./refusal.ts";
import type { ServerServices } from "./services.ts";
import { identify, playerByToken, type StoredPlayer } from "./store/players.ts";

/** The token in an Authorization header. A client makes its own, so one too short to be secret is not taken. */
export function tokenIn(header = ""): string | undefined {
  return /^Bearer ([\w-]{32,128})$/.exec(header)?.[1];
}

/** The player whose token this is. There are no accounts: a new token is a new player. */
export async function signIn(
  services: ServerServices,
  token: string,
  name: string,
  address: string,
): Promise<StoredPlayer> {
  const { db, withinRate } = services;
  const known = await playerByToken(db, token);
  if (known?.barred) throw new Refused("barred");
  if (known && (name === "" || name === known.name)) return known;
  if (!known && !(await withinRate("newPlayers", address))) throw new Refused("too-often");
  return identify(db, token, name);
}
