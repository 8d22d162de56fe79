import type { Request } from "../../../catalog/request.ts";
import type { Replay } from "../../../game/replay.ts";
import { layingIn, type Scene } from "../../../game/scene.ts";
import { type DuelGame, isCrowd } from "../../../laying/duel/state.ts";
import { YOU } from "../../../messages/names.ts";
import { memberName, ONLINE_PLAY } from "../../../messages/online.ts";
import type { RemoteGame, RoomClient } from "../../../online/client.ts";
import { isRace } from "../../../online/contests.ts";
import type { RemoteMatch } from "../../../online/remote-match.ts";
import { secondsOf } from "../../../pipes/ticks.ts";
import type { Occupant } from "../../play/lineup.ts";
import type { Scoreboard } from "../../play/scoreboard.ts";
import { HELP_ACTIONS } from "../../play/seat.ts";
import { Session } from "../../play/session.ts";
import type { Meter, Status } from "../../play/status.ts";
import type { Services } from "../../services/services.ts";
import { rungOfBot, wordsFor } from "./stay.ts";

/** Milliseconds between looks at a race, whose rivals move without any press here. */
const RACE_GLANCE = 200;

function occupantsIn({ opening: { players, seat, choice } }: RemoteGame): Occupant[] {
  const you = { name: YOU, you: true, here: true };
  if (isRace(choice.contest)) return [you];
  return players.map((player, each) =>
    each === seat ? you : { name: memberName(player), here: false, rung: rungOfBot(player) },
  );
}

/** A game in a room. The room's clock moves it, whatever is on show here. */
export class OnlineSession extends Session {
  constructor(
    services: Services,
    private readonly client: RoomClient,
    readonly game: RemoteGame,
    private readonly remote: RemoteMatch,
  ) {
    super(services, { id: game.opening.game }, remote.heading.request as Request, remote, {
      occupants: occupantsIn(game),
      drive: { advance: () => client.update(), send: (_, command) => client.move(command) },
    });
  }

  override get speed(): number {
    return 100;
  }

  override get idleFor(): number {
    return this.game.progress ? RACE_GLANCE : 0;
  }

  override advance(): void {
    this.client.update();
  }

  override scene(): Scene {
    const scene = super.scene(0);
    const laying = layingIn(scene);
    return laying && !this.client.takesMoves ? { ...laying, ghost: false } : scene;
  }

  override status(): Status {
    const status = super.status();
    const { opening } = this.game;
    const { name } = wordsFor(opening.choice);
    const buttons = status.buttons
      .filter(({ action }) => !HELP_ACTIONS.includes(action) && (opening.seat !== undefined || action === "pause"))
      .map((button) => (button.action === "pause" ? { ...button, label: ONLINE_PLAY.menu } : button));
    const title = opening.seat === undefined ? ONLINE_PLAY.watching(name) : name;
    const shared = { ...status, title, buttons, prompt: this.trouble ?? status.prompt };
    if (status.scoreboard) {
      const place = opening.seat !== undefined && !this.remote.over && status.scoreboard.contenders[0].place;
      return {
        ...shared,
        ...(place && { prompt: ONLINE_PLAY.out(place) }),
        // The first is the number of the level.
        stats: status.stats.slice(1),
        scoreboard: this.withLinks(status.scoreboard),
      };
    }
    const link = { label: ONLINE_PLAY.link, value: this.linkOf(opening.seat) ?? "" };
    const waits = this.isOut && !this.remote.over;
    return {
      ...shared,
      stats: [...status.stats.slice(0, 2), link],
      meter: this.raceMeter(),
      ...(waits && { prompt: ONLINE_PLAY.solved }),
    };
  }

  /** Whether the player has nothing more to lose: out of a crowd's duel, or done with a race. */
  get isOut(): boolean {
    const { opening, progress } = this.game;
    const { seat = 0 } = opening;
    if (progress) return progress[seat] === 100;
    return this.inCrowd && (this.remote.game as DuelGame).duellists[seat].outAt !== undefined;
  }

  get inCrowd(): boolean {
    return this.game.opening.choice.contest === "duel" && isCrowd(this.remote.game as DuelGame);
  }

  /** The replay as this player keeps it, which opens on their own seat. */
  ownReplay(): Replay {
    const { opening, ending } = this.game;
    const outcome = ending?.placings[opening.seat ?? -1]?.outcome;
    return { ...this.remote.replay(), request: { ...this.request, seat: this.remote.own, outcome } };
  }

  /** Seconds until the start, while there are any. */
  private get countdown(): number | undefined {
    const left = -secondsOf(this.client.tick);
    return left > 0 && !this.remote.over ? left : undefined;
  }

  private get cutOff(): boolean {
    return this.client.link === "away" && !this.remote.over;
  }

  private get trouble(): string | undefined {
    if (this.cutOff) return this.game.opening.seat === undefined ? ONLINE_PLAY.reconnecting : ONLINE_PLAY.noMoves;
    const { players } = this.game.opening;
    const away = players.find(({ member }) => this.memberOf(member)?.link === "away");
    return away && players.length === 2 && !this.remote.over ? ONLINE_PLAY.away(memberName(away)) : undefined;
  }

  private memberOf(id: number) {
    return this.client.room?.members.find((member) => member.id === id);
  }

  /** One's own link is shown as its round trip, and another's only if it is bad. */
  private linkOf(seat = 0): string | undefined {
    const { client } = this;
    const { opening } = this.game;
    if (seat === opening.seat)
      return this.cutOff ? ONLINE_PLAY.linkOf("away") : ONLINE_PLAY.roundTrip(client.roundTrip);
    return ONLINE_PLAY.linkOf(this.memberOf(opening.players[seat].member)?.link ?? "good");
  }

  private withLinks(scoreboard: Scoreboard): Scoreboard {
    const { countdown, game } = this;
    if (this.remote.over) return scoreboard;
    const { seat: own = 0, players } = game.opening;
    const seats = [own, ...[...players.keys()].filter((seat) => seat !== own)];
    const contenders = scoreboard.contenders.map((contender, corner) => ({
      ...contender,
      help: [contender.help, this.linkOf(seats[corner])].filter(Boolean).join(" "),
    }));
    const starting = countdown && {
      text: String(Math.ceil(countdown)),
      detail: wordsFor(game.opening.choice).detail,
    };
    const banner = this.cutOff ? { text: ONLINE_PLAY.reconnecting } : starting || scoreboard.banner;
    return { ...scoreboard, contenders, banner };
  }

  /** The countdown, and then how far the leading rival has got. */
  private raceMeter(): Meter {
    const { countdown } = this;
    const { opening, progress = [] } = this.game;
    if (countdown)
      return { kind: "fuse", label: ONLINE_PLAY.startsIn(Math.ceil(countdown)), text: "", fraction: countdown / 3 };
    const rivals = [...opening.players.keys()].filter((seat) => seat !== opening.seat);
    const [leader] = rivals.sort((a, b) => progress[b] - progress[a]);
    const percent = progress[leader] ?? 0;
    return {
      kind: "pipe",
      label: memberName(opening.players[leader]),
      text: ONLINE_PLAY.progress(percent),
      fraction: percent / 100,
    };
  }
}
