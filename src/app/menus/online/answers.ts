// Pages that show what a server answers.

import { readReplay } from "../../../formats/saves/replay.ts";
import { ONLINE } from "../../../messages/online.ts";
import { CALL_REFUSALS } from "../../../messages/refusals.ts";
import { type Answer, type CallRefusal, ServerApi } from "../../../online/api.ts";
import type { Server } from "../../services/host.ts";
import type { MenuContext } from "../context.ts";
import type { ListPlace } from "../long-list.ts";
import type { Item, Menu } from "../menu.ts";
import type { TableRow } from "../panel.ts";
import { tokenFor } from "./identity.ts";

export function apiFor(context: MenuContext, server: Server): ServerApi {
  return new ServerApi(server.http, tokenFor(context, server));
}

/** A later server may give a reason that this release has no words for. */
export function refusalLine(refusal: CallRefusal): string {
  return CALL_REFUSALS[Object.hasOwn(CALL_REFUSALS, refusal) ? refusal : "unavailable"];
}

/** A question to the server that a menu is waiting on. The menu is drawn again when the answer comes. */
export class Asking<Value> {
  private answer?: Answer<Value>;

  constructor(context: MenuContext, asked: Promise<Answer<Value>>) {
    void asked.then((answer) => {
      this.answer = answer;
      context.refresh();
    });
  }

  get answered(): boolean {
    return this.answer !== undefined;
  }

  get value(): Value | undefined {
    return this.answer && !this.answer.refusal ? this.answer.value : undefined;
  }

  /** What to say while there is no value. */
  get lines(): string[] {
    if (!this.answer) return [ONLINE.asking];
    return this.answer.refusal ? [refusalLine(this.answer.refusal)] : [];
  }
}

/** Does something on the server, and says so if it is refused. */
export async function whenDone<Value>(
  context: MenuContext,
  asked: Promise<Answer<Value>>,
  then: (value: Value) => void,
): Promise<void> {
  const { screen } = context;
  const answer = await asked;
  if (answer.refusal) context.notify(refusalLine(answer.refusal));
  // A slow answer must not pull the player out of whatever they have gone on to.
  else if (context.screen === screen) then(answer.value);
  context.host.wake();
}

export function watchGame(context: MenuContext, api: ServerApi, game: string): void {
  void whenDone(context, api.replay(game), (text) =>
    context.openWith(() => ({ kind: "replay", replay: readReplay(text) })),
  );
}

/** A line of a server's table: as a row to draw, and as an item to read out and choose. */
export interface TableItem extends Item {
  readonly row: TableRow;
}

/** One page of a table, under its controls. */
export function pagedTable(
  place: ListPlace,
  controls: readonly Item[],
  all: readonly TableItem[],
): Pick<Menu, "panel" | "items"> {
  const { steppers, shown } = place.pageOf(all);
  const items = [...controls, ...steppers, ...shown];
  const rows = shown.map(({ row }) => row);
  return { panel: { kind: "table", from: items.length - rows.length, to: items.length, rows, figures: [] }, items };
}
