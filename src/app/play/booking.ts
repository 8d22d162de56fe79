import { CHAPTERS } from "../../catalog/chapters.ts";
import { DAILY_MODES } from "../../catalog/daily.ts";
import { FEAT_IDS, FEATS, type Feat, type Win } from "../../catalog/feats.ts";
import { isCustom, type Request } from "../../catalog/request.ts";
import type { Match } from "../../game/match.ts";
import type { Timeline } from "../../game/timeline.ts";
import { featLines } from "../../messages/feats.ts";
import { BOOKED, KNOWN_BOARD, PRACTICE } from "../../messages/keeping.ts";
import type { Knowledge } from "../../profile/known-boards.ts";
import type { SaveSlot } from "../../profile/saved-games.ts";
import { averageOf } from "../../profile/tables.ts";
import { protectSaves, type Services } from "../services/services.ts";
import { Autosave, isBooked } from "./autosave.ts";
import type { Played, Seat } from "./seat.ts";

/** So many stars, bests and Daily results are worth a prompt from the browser, and a warning from us. */
const WORTH_KEEPING = 3;

/** What only the seat can say of a round that has ended. */
type Earned = Pick<Seat, "stars" | "par">;

/** Watches a match, and puts each round that ends into the profile: its save, records, stars and feats. */
export class Booking {
  readonly autosave: Autosave;
  /** Whether the game, now over, beat an earlier best. */
  newBest = false;
  /** What the round that has just ended means for the records. */
  notes: readonly string[] = [];
  /** Whether this is a Daily whose result already stands. */
  practice: boolean;
  private readonly request: Request;
  private readonly match: Match;
  private booked?: Timeline;
  /** The round that was opened still to be played, and the round whose help the profile has been told of. */
  private live?: Timeline;
  private helped?: Timeline;

  constructor(
    private readonly services: Services,
    private readonly slot: SaveSlot,
    played: Played,
    private readonly earned: Earned,
  ) {
    this.request = played.request;
    this.match = played.match;
    this.practice = services.profile.isPractice(this.request);
    this.autosave = new Autosave(services, played, slot);
    this.match.watch(() => this.follow());
  }

  /** Whether the round just ended leads on to another in the same game. */
  get runsOn(): boolean {
    return this.request.kind === "run" && this.match.result().outcome === "won";
  }

  /** Whether the score so far would go into the records if the player stopped now. */
  get scoresIfStopped(): boolean {
    const { request, match } = this;
    const running = request.kind === "run" && !request.challenge && !this.practice && (!match.over || this.runsOn);
    return running && (request.daily ? match.begun : match.result().score > 0);
  }

  /** To be called as each round opens. It may be over already, with no change to tell of it. */
  open(): void {
    if (this.request.kind === "online") return;
    this.live = this.match.over ? undefined : this.match.timeline;
    const known = this.noteIfKnown();
    if (known && !this.practice) this.services.notices.add(KNOWN_BOARD[known]);
    this.autosave.saveSoon();
    this.follow();
  }

  private follow(): void {
    const { match } = this;
    if (!isBooked(this.request)) return;
    if (match.assisted && this.helped !== match.timeline) {
      // At once, since a game with no move is never saved, and a reload would forget the help.
      this.helped = match.timeline;
      this.services.profile.boards.remember(match.replay());
    }
    if (!match.over || this.booked === match.timeline) return;
    this.booked = match.timeline;
    this.endRound();
  }

  /** Knowing a board is help. A pack's level and a lesson are meant to be played again, for a better result. */
  private noteIfKnown(): Knowledge | undefined {
    const { match, request } = this;
    const known = this.live === match.timeline && !match.assisted && this.services.profile.boards.recall(match.start);
    if (!known || (known === "finished" && (request.pack || request.kind === "lesson"))) return undefined;
    match.noteHelp();
    return known;
  }

  /** Ends the game where it stands. A run's score is recorded, and any other game is dropped. */
  giveUp(): void {
    if (this.scoresIfStopped) this.finish();
    else this.autosave.abandon();
  }

  private endRound(): void {
    const { match, runsOn } = this;
    const { profile } = this.services;
    // Another tab may have shown this board meanwhile.
    profile.refresh();
    this.noteIfKnown();
    const laid = match.laying();
    if (match.seats === 1 && laid?.cleared && !laid.level.drop) profile.change({ taught: true });
    // A link may start anywhere, but only a climb opens the levels on the way.
    if (runsOn && match.level <= profile.reached) profile.reach(match.level + 1);
    if (runsOn) this.autosave.save();
    else this.finish();
    const { pack } = this.request;
    const { stars } = this.earned;
    if (pack && !pack.trial && stars) profile.packs.win(pack, stars);
    const standing = this.practice ? [PRACTICE] : standingLines(this.services, this.slot.id);
    this.notes = [...standing, ...featLines(this.awardFeats())];
  }

  private finish(): void {
    const { profile } = this.services;
    // Another tab may have finished the same Daily meanwhile.
    profile.refresh();
    this.practice = profile.isPractice(this.request);
    this.newBest = this.autosave.finish(this.earned.stars);
    if (profile.resultCount >= WORTH_KEEPING) protectSaves(this.services);
  }

  /** Records the feats that this round is the first to do, and returns them. */
  private awardFeats(): Feat[] {
    const { request, match, services } = this;
    // A Daily Rush is finished by losing it.
    const counts = match.result().outcome === "won" || request.daily !== undefined;
    if (!counts || match.assisted || isCustom(request) || request.challenge || this.practice || match.seats > 1)
      return [];
    const win = { request, game: match.game, level: match.level, par: this.earned.par, ...progressOf(services) };
    const done = services.profile.feats();
    const fresh = FEAT_IDS.filter((id) => !done.has(id) && FEATS[id](win));
    services.profile.addFeats(fresh);
    return fresh;
  }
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
function standingLines({ profile }: Services, id: string): string[] {
  const table = profile.tables().find(({ top, latest }) => [...top, ...latest].some((finish) => finish.id === id));
  if (!table) return [];
  const place = table.top.findIndex((finish) => finish.id === id) + 1;
  const average = averageOf(table, 5);
  return [...(place > 1 ? [BOOKED.place(place)] : []), ...(average === undefined ? [] : [BOOKED.lastFive(average)])];
}
