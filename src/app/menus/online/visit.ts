// A player's stay on a server. It keeps the screen in step with the room, and leaves when the player goes elsewhere.

import { requestOf } from "../../../catalog/request.ts";
import { RIVALS } from "../../../catalog/rivals.ts";
import type { Pack } from "../../../formats/boards/pack.ts";
import { memberName, ONLINE, ROOM } from "../../../messages/online.ts";
import { DENIALS } from "../../../messages/refusals.ts";
import { type RemoteGame, RoomClient } from "../../../online/client.ts";
import type { Destination } from "../../../online/link.ts";
import type { Denial, Message, ToClient } from "../../../online/messages.ts";
import { nextRival } from "../../../profile/progress.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext, Poster, Visit } from "../context.ts";
import { cancelItem } from "../items.ts";
import type { Item, Menu } from "../menu.ts";
import { page } from "../pages.ts";
import { menuOf, type Screen, stackOf } from "../screen.ts";
import { sendBoards } from "./choices.ts";
import { inGameMenu, onlineResult } from "./game-menus.ts";
import { nameOf, networkFor } from "./identity.ts";
import { roomMenu } from "./room-menu.ts";
import { OnlineSession } from "./session.ts";
import { posterOf } from "./standings.ts";
import { isMuted, type Stay } from "./stay.ts";

/** Milliseconds between looks at the link. Words that change with time alone are refreshed less often. */
const POLL = 100;
const POLLS_PER_REFRESH = 5;

/** Seconds alone in the queue before a bot is offered. */
const BOT_AFTER = 15;

export function visit(context: MenuContext, server: Server, to: Destination, watching = false): void {
  context.visit?.leave();
  context.visit = new RoomVisit(context, server, to, watching);
}

class RoomVisit implements Visit, Stay {
  readonly client: RoomClient;
  /** When it began, on the host's clock. */
  readonly since: number;
  /** Whether the player is passing the wait for a quick match with a bot. */
  practising = false;
  projecting = false;
  asksForBoards?: Screen;
  /** The room's own screen, and the game that has been put on show. The visit lasts while either is up. */
  private lobby?: Screen;
  private session?: OnlineSession;
  private kept?: RemoteGame;
  private polls = 0;
  private over = false;

  constructor(
    readonly context: MenuContext,
    private readonly server: Server,
    private readonly to: Destination,
    private readonly watching: boolean,
  ) {
    this.since = context.host.clock();
    this.client = new RoomClient({
      network: networkFor(context, server),
      to,
      tab: server.tab(),
      name: nameOf(context),
      watching,
      now: () => context.host.clock(),
      changed: (message) => this.follow(message),
    });
    this.showLobby();
    this.poll();
  }

  get room(): string | undefined {
    return this.client.room?.name ?? (this.to.kind === "room" ? this.to.name : undefined);
  }

  get poster(): Poster | undefined {
    return this.projecting ? posterOf(this.client) : undefined;
  }

  offer(pack: Pack): boolean {
    if (this.context.screen !== this.asksForBoards) return false;
    sendBoards(this, pack);
    return true;
  }

  gameMenu(): Menu {
    return inGameMenu(this);
  }

  resultMenu(): Menu {
    return onlineResult(this, this.session as OnlineSession);
  }

  leave(): void {
    this.over = true;
    this.client.leave();
    if (this.context.visit === this) this.context.visit = undefined;
  }

  goTo(to: Destination): void {
    this.context.goHome();
    visit(this.context, this.server, to, this.watching);
  }

  private showLobby(): void {
    this.context.push(() => (this.client.room ? roomMenu(this) : waitingMenu(this)));
    this.lobby = this.context.screen;
  }

  private get onShow(): boolean {
    const stack = stackOf(this.context.screen);
    if (this.practising && stack.every(({ kind }) => kind !== "home")) return true;
    return stack.some((screen) => screen === this.lobby || ("session" in screen && screen.session === this.session));
  }

  private poll(): void {
    if (this.over) return;
    if (this.onShow) this.client.update();
    else this.leave();
    if (this.over || ++this.polls % POLLS_PER_REFRESH === 0) this.refresh();
    this.context.host.later(() => this.poll(), POLL);
  }

  private follow(message?: ToClient): void {
    const { client, context } = this;
    if (this.over || !this.onShow) return;
    if (client.denied) this.turnAway(client.denied);
    else if (message?.type === "matched" && this.practising) {
      this.practising = false;
      context.session?.booking.giveUp();
      context.goHome();
      this.showLobby();
      context.notify(ONLINE.found);
    } else if (message?.type === "said") this.hear(message);
    // Waiting for the first seal keeps the game so far from being sounded and read out.
    else if (message?.type === "sealed" && client.game && client.game !== this.session?.game)
      this.showGame(client.game);
    else if (message?.type === "ended" && client.game?.ending) this.finish(client.game);
    if (message?.type !== "sealed" && message?.type !== "ping") this.refresh();
  }

  private showGame(game: RemoteGame): void {
    const { client, context } = this;
    const { match } = game;
    const watchesReplay = stackOf(context.screen).some(({ kind }) => kind === "replay");
    if (watchesReplay && game.opening.seat === undefined) return;
    if (match) {
      client.update();
      context.enter((services) => (this.session = new OnlineSession(services, client, game, match)));
    } else if (this.session) {
      // Whoever watches a race sees it from the room's own screen.
      this.session = undefined;
      context.goHome();
      this.showLobby();
    }
    this.refresh();
  }

  private finish(game: RemoteGame): void {
    const { context, session } = this;
    if (session?.game !== game || this.kept === game) return;
    this.kept = game;
    context.closeMenus();
    if (game.opening.seat === undefined || game.ending?.void) return;
    const replay = session.ownReplay();
    context.profile.finish(session.slot, {
      request: requestOf(replay),
      finished: true,
      playedAt: context.host.now(),
      replay,
    });
  }

  private hear({ member, phrase }: Message<"said">): void {
    const speaker = this.client.room?.members.find(({ id }) => id === member);
    if (speaker && (speaker === this.client.me || !isMuted(this.context)))
      this.context.notify(ROOM.said(memberName(speaker), phrase));
  }

  private turnAway(why: Denial): void {
    const { context, room } = this;
    const to: Destination = room ? { kind: "room", name: room } : this.to;
    this.leave();
    if (this.practising) {
      context.notify(DENIALS[why]);
      return;
    }
    context.goHome();
    const again = { label: ONLINE.again, choose: () => this.goTo(to) };
    context.push(() => page(context, { title: ONLINE.denied, text: [DENIALS[why]], items: [again] }));
  }

  private refresh(): void {
    for (const screen of stackOf(this.context.screen))
      if (screen.kind !== "home" && !this.practising) menuOf(screen)?.refresh();
    this.context.host.wake();
  }
}

/** On the way to a room, or in the queue for a quick match. */
function waitingMenu(stay: RoomVisit): Menu {
  const { context, client } = stay;
  const seconds = Math.floor((context.host.clock() - stay.since) / 1000);
  const looking = client.queueing && client.link !== "away";
  return page(context, {
    title: client.queueing ? ONLINE.quick.label : ONLINE.title,
    text: [looking ? ONLINE.looking(seconds) : ONLINE.connecting],
    items: [looking && seconds >= BOT_AFTER && botItem(stay)],
    last: cancelItem(context),
  });
}

function botItem(stay: RoomVisit): Item {
  const { context } = stay;
  const rival = nextRival(context.profile);
  const choose = () => {
    stay.practising = true;
    context.playNew("duel", { rival });
  };
  return { ...ONLINE.playBot(RIVALS[rival - 1].name), portrait: { corner: 1, rung: rival }, choose };
}
