import { requestFor } from "../../catalog/boards.ts";
import type { Opened } from "../../formats/links/opened.ts";
import { FormatError } from "../../formats/parsing/error.ts";
import { OPENING } from "../../messages/starting.ts";
import { nextCampaignLevel, nextRival } from "../../profile/progress.ts";
import type { MenuContext } from "../menus/context.ts";
import { backItem, homeItem } from "../menus/items.ts";
import { page } from "../menus/pages.ts";
import { screens } from "./later.ts";

/** Does what a link, a file or the command line asks for, or says why it could not be read. */
export function openRead(context: MenuContext, read: () => Opened | undefined): void {
  reportingErrors(context, () => {
    const opened = read();
    if (opened?.kind === "request") playAsked(context, opened);
    else if (opened) context.when("menus", () => reportingErrors(context, () => screens().begin(context, opened)));
  });
}

function reportingErrors(context: MenuContext, open: () => void): void {
  try {
    open();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const items = [!["home", "making"].includes(context.screen.kind) && backItem(context)];
    context.push(() => page(context, { title: OPENING.failed, text: [error.message], items, last: homeItem(context) }));
  }
}

function playAsked(context: MenuContext, opened: Extract<Opened, { kind: "request" }>): void {
  const { profile, host } = context;
  const { mode, options } = opened;
  const level = mode === "campaign" ? (options.level ?? nextCampaignLevel(profile)) : options.level;
  // A seed is for passing on, so it must give the same board on any screen.
  const size = options.size ?? (mode === "tap" && options.seed === undefined ? host.tapSize() : undefined);
  const rival = mode === "duel" && { rival: options.rival ?? nextRival(profile) };
  context.play(requestFor(mode, options.seed ?? host.unique(), { ...options, ...rival, level, size }));
}
