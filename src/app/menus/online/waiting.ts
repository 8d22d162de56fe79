import { requestFor } from "../../../catalog/boards.ts";
import { RIVALS } from "../../../catalog/rivals.ts";
import { ONLINE } from "../../../messages/online.ts";
import type { Item, Menu } from "../menu.ts";
import { nextRival } from "../progress.ts";
import type { Stay } from "./stay.ts";

/** Seconds alone in the queue before a bot is offered. */
const BOT_AFTER = 15;

/** On the way to a room, or in the queue for a quick match. */
export function waitingMenu(stay: Stay): Menu {
  const { context, client } = stay;
  const seconds = Math.floor((context.host.clock() - stay.since) / 1000);
  const looking = client.queueing && client.link !== "away";
  const cancel: Item = { label: ONLINE.cancel, action: "back", choose: () => context.back() };
  return {
    kind: "page",
    title: client.queueing ? ONLINE.quick[0] : ONLINE.title,
    text: [looking ? ONLINE.looking(seconds) : ONLINE.connecting],
    items: looking && seconds >= BOT_AFTER ? [botItem(stay), cancel] : [cancel],
  };
}

function botItem(stay: Stay): Item {
  const { context } = stay;
  const rival = nextRival(context.profile);
  const [label, detail] = ONLINE.playBot(RIVALS[rival - 1].name);
  const choose = () => {
    stay.practising = true;
    context.play(requestFor("duel", context.host.unique(), { rival }));
  };
  return { label, detail, portrait: { corner: 1, rung: rival }, choose };
}
