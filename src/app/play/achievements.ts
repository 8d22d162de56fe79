// What a round that has just ended means for the player's records.
import { CHAPTERS } from "../../catalog/campaign.ts";
import { FEAT_IDS, FEATS, type Feat, type Win } from "../../catalog/feats.ts";
import { DAILY_MODES } from "../../catalog/request.ts";
import { RECORDS } from "../../messages/records.ts";
import { averageOf } from "../../profile/tables.ts";
import type { Services } from "../services/services.ts";

/** Records the feats that a win is the first to do, and returns them. */
export function awardFeats(services: Services, won: Pick<Win, "request" | "game" | "level" | "par">): Feat[] {
  const { profile } = services;
  const win = { ...won, ...progressOf(services) };
  const done = profile.feats();
  const fresh = FEAT_IDS.filter((id) => !done.has(id) && FEATS[id](win));
  profile.addFeats(fresh);
  return fresh;
}

function progressOf({ profile, host }: Services): Pick<Win, "stars" | "dailies" | "streak"> {
  const today = host.today();
  let level = 0;
  const unaided = ({ stars, assisted }: { stars: number; assisted: boolean }) => (assisted ? 0 : stars);
  return {
    stars: CHAPTERS.map(({ levels }) => levels.map(() => unaided(profile.stars(++level)))),
    dailies: DAILY_MODES.filter((mode) => profile.daily(mode, today.date)?.assisted === false).length,
    streak: Math.max(...DAILY_MODES.map((mode) => profile.streak(mode, today))),
  };
}

/** Where a finished game stands in its table, unless it is the best, which is marked in its own way. */
export function standingLines({ profile }: Services, id: string): string[] {
  const table = profile.tables().find(({ top, latest }) => [...top, ...latest].some((finish) => finish.id === id));
  if (!table) return [];
  const place = table.top.findIndex((finish) => finish.id === id) + 1;
  const average = averageOf(table, 5);
  return [...(place > 1 ? [RECORDS.place(place)] : []), ...(average === undefined ? [] : [RECORDS.lastFive(average)])];
}
