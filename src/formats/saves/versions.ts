/** Replays, saves and codes share one version. A release writes its own, and reads every earlier one. */
export const VERSION = 3;

/** The rivals of version 2, from the bottom of the ladder. */
const OLD_RIVALS = ["Drip", "Puddle", "Eddy", "Weir", "Torrent", "Maelstrom"];

/** Before version 3 a replay named no request, and only its title said which bot it was played against. */
export function requestInTitle(title: string): object | undefined {
  const rival = OLD_RIVALS.findIndex((name) => title === `Duel with ${name}`) + 1;
  return rival > 0 ? { kind: "duel", mode: "duel", seed: "", rival } : undefined;
}
