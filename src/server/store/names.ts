// A player's name is stored beside a game's replay and not in it, so that it goes when they do.

import { FORMER_PLAYER } from "../../messages/names.ts";
import { contestTitle } from "../../online/contests.ts";

interface Lineup {
  readonly lineup: { readonly name: string; readonly bot: boolean }[];
}

/** The seats of a game online, as its replay's file lists them. */
export function lineupOf(replay: string): Lineup["lineup"] {
  return (JSON.parse(replay).request as Lineup).lineup;
}

/** A replay's file with other names for some of its seats, in its title too. */
export function renamed(replay: string, seats: readonly { readonly seat: number; readonly name: string }[]): string {
  if (seats.length === 0) return replay;
  const file: { title: string; request: Lineup } = JSON.parse(replay);
  const { lineup } = file.request;
  for (const { seat, name } of seats) lineup[seat] = { ...lineup[seat], name };
  file.title = contestTitle(lineup.map(({ name }) => name));
  return `${JSON.stringify(file)}\n`;
}

/** A replay's file as it is stored, and as it stays for those seats whose players have gone. */
export function nameless(replay: string, seats: readonly { readonly seat: number }[]): string {
  return renamed(
    replay,
    seats.map(({ seat }) => ({ seat, name: FORMER_PLAYER })),
  );
}
