import { DAILY_MODES, dailyRequest } from "../../catalog/request.ts";
import type { Mode } from "../../game/families.ts";
import { counted, resultLine } from "../../messages/figures.ts";
import { MODE_NAMES } from "../../messages/names.ts";
import type { MenuContext } from "./context.ts";
import { backItem } from "./items.ts";
import type { Item, Menu } from "./menu.ts";
import { copyItem } from "./share.ts";

export function dailyMenu(context: MenuContext): Menu {
  const { date } = context.host.today();
  const boast = dailyBoast(context, date);
  return {
    kind: "page",
    title: `Daily ${date}`,
    text: ["One of each a day, the same for everyone. Your first finish counts."],
    items: [
      ...DAILY_MODES.map((mode) => dailyItem(context, mode)),
      ...(boast ? [copyItem(context, "Copy results", boast)] : []),
      backItem(context),
    ],
  };
}

function dailyItem(context: MenuContext, mode: Mode): Item {
  const { profile, host } = context;
  const today = host.today();
  const begun = profile.unfinished().find(({ request }) => request.mode === mode && request.daily?.date === today.date);
  const result = profile.daily(mode, today.date);
  const standing = result ? resultLine(mode, result, result.assisted) : begun ? "In progress" : "Not played yet";
  const streak = profile.streak(mode, today);
  return {
    label: MODE_NAMES[mode],
    detail: streak > 0 ? `${standing}; streak ${streak}` : standing,
    choose: () => (begun ? context.resume(begun.id) : context.play(dailyRequest(mode, host.today()))),
  };
}

/** A day's results to paste anywhere: figures only, so that they give no board away. "" if there are none. */
export function dailyBoast({ profile, host }: MenuContext, date: string): string {
  const lines = DAILY_MODES.flatMap((mode) => {
    const result = profile.daily(mode, date);
    const streak = counted(profile.streak(mode, host.today()), "day");
    return result ? [`${MODE_NAMES[mode]}: ${resultLine(mode, result, result.assisted)} (streak ${streak})`] : [];
  });
  return lines.length > 0 ? [`Spillway daily ${date}`, ...lines].join("\n") : "";
}
