import type { Mode } from "../../formats/options.ts";
import type { Lobby } from "../lobby.ts";
import type { Item, Menu } from "../menu.ts";
import { DAILY_MODES, dailyRequest } from "../request.ts";
import { counted, resultLine } from "../words/figures.ts";
import { MODE_NAMES } from "../words/names.ts";
import { backItem } from "./parts.ts";
import { copyItem } from "./share.ts";

export function dailyMenu(lobby: Lobby): Menu {
  const { date } = lobby.host.today();
  const boast = dailyBoast(lobby, date);
  return {
    kind: "page",
    title: `Daily ${date}`,
    text: ["One of each a day, the same for everyone. Your first finish counts."],
    items: [
      ...DAILY_MODES.map((mode) => dailyItem(lobby, mode)),
      ...(boast ? [copyItem(lobby, "Copy results", boast)] : []),
      backItem(lobby),
    ],
  };
}

function dailyItem(lobby: Lobby, mode: Mode): Item {
  const { archive, host, table } = lobby;
  const today = host.today();
  const begun = archive.unfinished().find(({ request }) => request.mode === mode && request.daily?.date === today.date);
  const result = archive.daily(mode, today.date);
  const standing = result ? resultLine(mode, result, result.assisted) : begun ? "In progress" : "Not played yet";
  const streak = archive.streak(mode, today);
  return {
    label: MODE_NAMES[mode],
    detail: streak > 0 ? `${standing}; streak ${streak}` : standing,
    choose: () => (begun ? lobby.resume(begun.id) : table.play(dailyRequest(mode, host.today()))),
  };
}

/** A day's results to paste anywhere: figures only, so that they give no board away. "" if there are none. */
export function dailyBoast({ archive, host }: Lobby, date: string): string {
  const lines = DAILY_MODES.flatMap((mode) => {
    const result = archive.daily(mode, date);
    const streak = counted(archive.streak(mode, host.today()), "day");
    return result ? [`${MODE_NAMES[mode]}: ${resultLine(mode, result, result.assisted)} (streak ${streak})`] : [];
  });
  return lines.length > 0 ? [`Spillway daily ${date}`, ...lines].join("\n") : "";
}
