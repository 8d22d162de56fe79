import type { DailyPlace } from "../../online/api.ts";
import { signIn } from "../identity.ts";
import { Refused } from "../refusal.ts";
import { newId } from "../secrets.ts";
import type { ServerServices } from "../services.ts";
import { dailyPlace, dailyReplay, dailyTryOf, storeDaily } from "../store/dailies.ts";
import { playerByToken } from "../store/players.ts";
import type { DailyTry } from "./judge.ts";
import type { DailyJudge } from "./judging.ts";

const HOUR = 60 * 60 * 1000;

/** A date begins 14 hours before it does in UTC, in Kiribati, and ends 12 hours after, on Baker Island. */
const [OPENS, CLOSES] = [-14 * HOUR, 36 * HOUR];

/** Whether it is that date somewhere on Earth. */
export function isDayOpen(date: string, now: number): boolean {
  return now >= Date.parse(date) + OPENS && !isDayOver(date, now);
}

function isDayOver(date: string, now: number): boolean {
  return now >= Date.parse(date) + CLOSES;
}

/** The name under which a Daily's results are stored. */
export function boardOf({ date, mode }: Pick<DailyTry, "date" | "mode">): string {
  return `${date}/${mode}`;
}

/** Who may put a try in a Daily's table, and who may watch one. */
export class DailyTables {
  constructor(
    private readonly services: ServerServices,
    private readonly judging: DailyJudge,
  ) {}

  async take(
    sent: DailyTry,
    sender: { token: string; name: string; address: string },
  ): Promise<DailyPlace | undefined> {
    const { db, withinRate, log } = this.services;
    const { token, name, address } = sender;
    if (!isDayOpen(sent.date, Date.now())) throw new Refused("day-closed");
    if (!(await withinRate("dailies", address))) throw new Refused("too-often");
    const judged = await this.judging.judge(sent);
    if ("refusal" in judged) throw new Refused(judged.refusal);

    const [board, { id: player }] = [boardOf(sent), await signIn(this.services, token, name, address)];
    const id = newId();
    if (await storeDaily(db, { ...judged, id, board, player, sent: Date.now() })) {
      log.info({ game: id, board, player }, "a Daily was taken");
    } else if ((await dailyTryOf(db, board, player))?.replay !== judged.replay) {
      // The same try may come twice, if its first answer was lost.
      throw new Refused("second-try");
    }
    return dailyPlace(db, board, player);
  }

  /** A replay shows the answer, so it is kept from those who may still play for the table. */
  async replayOf(id: string, token?: string): Promise<string | undefined> {
    const { db } = this.services;
    const found = await dailyReplay(db, id);
    if (!found || isDayOver(found.board.split("/")[0], Date.now())) return found?.replay;
    const player = token === undefined ? undefined : await playerByToken(db, token);
    if (!player || !(await dailyTryOf(db, found.board, player.id))) throw new Refused("play-first");
    return found.replay;
  }
}
