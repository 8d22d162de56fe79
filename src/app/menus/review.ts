import { type Mode, rulesOf } from "../../game/families.ts";
import { type Moment, momentsOf } from "../../game/moments.ts";
import { instantAt, type Replay } from "../../game/replay.ts";
import { type Review, reviewOf } from "../../game/review.ts";
import { layingIn } from "../../game/scene.ts";
import { momentText, momentTitle, REVIEW, reviewRows } from "../../messages/replay.ts";
import { ticksOf } from "../../pipes/ticks.ts";
import type { Session } from "../play/session.ts";
import type { MenuContext } from "./context.ts";
import type { Maybe } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { page } from "./pages.ts";
import type { Plot } from "./panel.ts";

const LAST_SECONDS = ticksOf(10);

/** The way to the review of a finished game in which pipe was laid against water. */
export function reviewItem(context: MenuContext, replay: () => Replay, mode: Mode, seat = 0): Maybe<Item> {
  return rulesOf(mode).deals && { label: REVIEW.title, choose: () => openReview(context, replay(), seat) };
}

/** After a leak, the way to practise what led to it. */
export function secondTryItem(context: MenuContext, { match, seat }: Session): Maybe<Item> {
  const game = layingIn(match.view(seat.number))?.game;
  if (!game?.stop || game.cleared || game.level.players === "against") return undefined;
  const choose = () => {
    const replay = match.replay();
    const since = Math.min(LAST_SECONDS, game.tick - 1);
    context.practise(replay, instantAt(replay, replay.result.ticks - since), seat.number);
  };
  return { label: REVIEW.again, choose };
}

/** What a review has come to so far. */
interface Found {
  readonly review?: Review;
  readonly moments: readonly Moment[];
  readonly note: string;
}

function openReview(context: MenuContext, replay: Replay, seat: number): void {
  const found: Found = { moments: [], note: REVIEW.looking };
  context.push(() => reviewMenu(context, replay, found));
  const show = (news: Partial<Found>) => {
    Object.assign(found, news);
    context.refresh();
  };
  function* reviewing() {
    const review = yield* reviewOf(replay, seat);
    show({ review });
    return yield* momentsOf(replay, review, (moments) => show({ moments }));
  }
  context.tasks.runLater(reviewing(), {
    done: (moments) => show({ note: moments.length > 0 ? REVIEW.moments : REVIEW.none }),
    failed: () => show({ note: REVIEW.failed }),
  });
}

function reviewMenu(context: MenuContext, replay: Replay, { review, moments, note }: Found): Menu {
  const items = moments.map((moment) => ({
    label: momentTitle(moment),
    detail: momentText(moment),
    choose: () => context.watch(replay, { moment, seat: review?.seat }),
  }));
  return page(context, {
    title: REVIEW.title,
    rows: review && reviewRows(review),
    panel: review && { kind: "plot", from: 0, to: 0, plot: leadPlot(review, moments, replay), note },
    text: [!review && note],
    items,
  });
}

/** The bars at the moments stand out. */
function leadPlot({ leads }: Review, moments: readonly Moment[], { rounds }: Replay): Plot {
  const most = Math.max(1, ...leads);
  const { ticks } = rounds[rounds.length - 1];
  const marked = moments.map(({ instant }) => Math.floor((leads.length * instant.tick) / ticks));
  return {
    bars: leads.map((lead, at) => ({ height: lead / most, best: marked.includes(at) })),
    top: String(most),
    caption: REVIEW.lead,
    summary: REVIEW.leads(leads),
  };
}
