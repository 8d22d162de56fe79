import { RIVALS } from "../catalog/rivals.ts";
import type { MemberLink } from "./line.ts";
import type { FinalPlace, MemberState } from "./messages.ts";

/** The rest are counted and not listed, which keeps a full room's news small. */
const MOST_LISTED = { all: 64, idle: 8 };

export interface Member extends Omit<MemberState, "link"> {
  /** Together they are the key to its seat. A bot has neither. */
  tab?: string;
  readonly player?: string;
  /** A bot's rung of the ladder, from 0. */
  readonly level?: number;
  /** Missing while its place is held, which began at `heardAt`. */
  line?: MemberLink;
  heardAt: number;
  quietUntil?: number;
}

/** Who is in a room, who has a seat, who is next, and the running score. */
export class Roster {
  /** Seats and the line both go by this order. */
  members: Member[] = [];
  /** Those who have played and gone. They stay in the standings, and have their score back if they return. */
  private departed: Member[] = [];
  private chosenHost?: Member;
  private lastId = 0;

  constructor(private seats: number) {}

  get seated(): Member[] {
    return this.members.filter(({ role }) => role === "seated");
  }

  get hasSeat(): boolean {
    return this.seated.length < this.seats;
  }

  /** The person who has been here longest, unless it was handed over. */
  get host(): Member | undefined {
    if (!this.chosenHost || !this.members.includes(this.chosenHost)) {
      this.chosenHost = this.members.filter(({ kind }) => kind === "person").sort((a, b) => a.id - b.id)[0];
    }
    return this.chosenHost;
  }

  set host(member: Member) {
    if (member.kind === "person") this.chosenHost = member;
  }

  add(who: Pick<Member, "name" | "kind" | "tab" | "player" | "level" | "heardAt">): Member {
    const before = this.departed.find(({ player }) => player === who.player);
    const { games = 0, wins = 0, points = 0 } = before ?? {};
    const score = { games, wins, points };
    this.departed = this.departed.filter((other) => other !== before);
    const member: Member = { ...who, ...score, id: ++this.lastId, role: "watching", ready: who.kind === "bot" };
    this.members.push(member);
    return member;
  }

  /** Seats one bot of the ladder. With no level, its lower half fills every free seat. */
  seatBots(chosen?: number): void {
    const free = this.seats - this.seated.length;
    for (let count = 0; count < (chosen === undefined ? free : Math.min(1, free)); count++) {
      const level = chosen ?? count % (RIVALS.length / 2);
      this.add({ name: RIVALS[level].name, kind: "bot", level, heardAt: 0 }).role = "seated";
    }
  }

  remove(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
    Object.assign(member, { role: "left", ready: false });
    // A game that they have walked out of may be their first, and is scored later.
    if (member.kind !== "bot")
      this.departed = [member, ...this.departed.filter(({ games }) => games > 0)].slice(0, MOST_LISTED.all);
    this.fill();
  }

  /** Puts a member at the back of the line, which leads straight to a seat if one is free; or has them only watch. */
  setTurn(member: Member, wanted: boolean): void {
    if (wanted === (member.role !== "watching")) return;
    this.sendBack(member, wanted ? "waiting" : "watching");
    this.fill();
  }

  /** Those who no longer fit go to the front of the line. Bots leave first, and all of them if they cannot play. */
  resize(seats: number, botsPlay: boolean): void {
    this.seats = seats;
    const bots = this.seated.filter(({ kind }) => kind === "bot").reverse();
    for (const bot of bots) if (!botsPlay || this.seated.length > seats) this.sendBack(bot, "watching");
    for (const member of this.seated.slice(seats)) member.role = "waiting";
    this.fill();
    this.unready();
  }

  unready(): void {
    for (const member of this.members) member.ready = member.kind === "bot";
  }

  /** Adds a game to the running score. The winner stays on, and the worst placed make way for those in line. */
  score(players: readonly Member[], placings: readonly FinalPlace[]): void {
    for (const [seat, { place, outcome }] of placings.entries()) {
      players[seat].games++;
      players[seat].wins += Number(outcome === "won");
      players[seat].points += placings.filter((other) => other.place > place).length;
    }
    const waiting = this.members.filter(({ role }) => role === "waiting").length;
    const place = (member: Member) => placings[players.indexOf(member)].place;
    const losers = players
      .filter((member) => this.seated.includes(member))
      .sort((a, b) => Number(a.kind === "bot") - Number(b.kind === "bot") || place(a) - place(b))
      .slice(1)
      .reverse();
    for (const member of losers.slice(0, waiting)) this.sendBack(member, "waiting");
    this.fill();
  }

  /** As the room's news lists them. */
  listed(now: number): MemberState[] {
    const order = { seated: 0, waiting: 1, watching: 2, left: 3 };
    const isIdle = ({ role, games }: Member) => (role === "watching" || role === "left") && games === 0;
    const idle = this.members
      .filter(isIdle)
      .sort((a, b) => Number(b === this.chosenHost) - Number(a === this.chosenHost));
    return [
      ...[...this.members, ...this.departed].filter((member) => !isIdle(member)),
      ...idle.slice(0, MOST_LISTED.idle),
    ]
      .sort((a, b) => order[a.role] - order[b.role])
      .slice(0, MOST_LISTED.all)
      .map(({ id, name, kind, level, role, ready, games, wins, points, line }) => {
        const link = kind === "bot" ? "good" : (line?.quality(now) ?? "away");
        return { id, name, kind, level, role, ready, link, games, wins, points };
      });
  }

  /** A bot without a seat has no reason to stay. */
  private sendBack(member: Member, role: Member["role"]): void {
    Object.assign(member, { role, ready: false });
    this.members = [...this.members.filter((other) => other !== member), ...(member.kind === "bot" ? [] : [member])];
  }

  private fill(): void {
    for (const member of this.members) if (member.role === "waiting" && this.hasSeat) member.role = "seated";
  }
}

export function botsAmong(members: readonly Member[]): number {
  return members.filter(({ kind }) => kind === "bot").length;
}
