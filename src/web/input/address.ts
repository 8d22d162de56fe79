import type { App } from "../../app/app.ts";
import type { DraftPlace } from "../../app/menus/editor.ts";
import { depthOf } from "../../app/menus/screen.ts";
import type { Session } from "../../app/play/session.ts";
import { finishNumber } from "./target.ts";

/** What the page keeps in each of its entries in the browser's history. */
interface Entry {
  /** How many of the page's entries lie before this one. */
  readonly depth: number;
  /** The save of the game in hand, so that a reload returns to that very game, and not to another tab's copy. */
  readonly game?: string;
  /** What is open in the editor, so that a reload stays there. */
  readonly draft?: DraftPlace;
}

/** The link that opened what is on the screen, and the first game that it began. */
interface Link {
  readonly hash: string;
  begun?: Session;
}

function presentEntry(): Entry | undefined {
  return typeof history.state?.depth === "number" ? history.state : undefined;
}

/** Whether the page is opening at its title, which needs few of the saves. */
export function opensAtTitle(): boolean {
  return !location.hash && !presentEntry()?.game && !presentEntry()?.draft;
}

/**
 * Keeps the browser's address and history in step with the app. Each screen away from the title has an entry, so that
 * Back goes back one screen. Entries are added while the player's press is fresh, since browsers skip any others, and
 * are never taken away: Back at the title passes over those that are left.
 */
export class Address {
  private depth = presentEntry()?.depth ?? 0;
  private link?: Link;

  constructor(private readonly app: App) {
    addEventListener("popstate", () => {
      finishNumber();
      this.arrive();
    });
    const entry = presentEntry();
    app.profile.preferred = entry?.game;
    if (entry?.draft) app.returnToDraft(entry.draft);
    else if (location.hash) this.open(entry?.game);
    else app.welcome();
  }

  /** To be called after each change. */
  update(): void {
    const { screen, session } = this.app;
    const { link } = this;
    if (link) link.begun ??= session;
    // Once the player has moved on, the link no longer says what is on the screen.
    if (screen.kind === "home" || (session && session.request.seed !== link?.begun?.request.seed))
      this.link = undefined;

    const room = this.app.visit?.room;
    const hash = room ? `#room=${room}` : (this.link?.hash ?? "");
    const game = session?.slot.id;
    // The whole address is given, since a path alone that starts with // would be read as another site.
    const address = Object.assign(new URL(location.href), { hash }).href;
    const entry = presentEntry();
    const draft = this.app.draftInHand;
    if (
      !entry ||
      entry.game !== game ||
      JSON.stringify(entry.draft) !== JSON.stringify(draft) ||
      location.hash !== hash
    ) {
      history.replaceState({ depth: this.depth, game, draft } satisfies Entry, "", address);
    }
    while (this.depth < depthOf(screen))
      history.pushState({ depth: ++this.depth, game, draft } satisfies Entry, "", address);
  }

  private open(game?: string): void {
    const { app } = this;
    const { hash } = location;
    if (!hash) return;
    // A recovery code is a secret, so it does not stay in the address.
    this.link = /[#&]recover=/i.test(hash) ? undefined : { hash };
    if (game && app.profile.unfinished().some(({ id }) => id === game)) app.resume(game);
    else app.openFragment(hash);
  }

  /** The player has gone back or forward, or has given the page a new link. */
  private arrive(): void {
    const { app } = this;
    const entry = presentEntry();
    const steps = entry ? this.depth - entry.depth : -1;
    this.depth -= steps;
    if (!entry) this.open();
    else if (steps > 0 && depthOf(app.screen) === 0) history.back();
    else for (let left = steps; left > 0; left--) app.act("back");
    app.host.wake();
  }
}
