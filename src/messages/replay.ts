export const REPLAY = {
  opened: (title: string) => `Replay of ${title}.`,
  over: (summary: string) => `The replay is over. ${summary}`,
  summary: (title: string, result: string, doubted: boolean) =>
    `${title}: ${result}.${doubted ? " It does not play out as it claims." : ""}`,
  edited: "Its rules are not the standard ones.",
  speed: (percent: number) => `Speed ×${percent / 100}.`,
  meter: (percent: number) => `Replay ×${percent / 100}`,
  close: "Close",
  stepBack: "Step back",
  step: "Step",
  slower: "Slower",
  faster: "Faster",
  pause: "Pause",
  play: "Play",
  again: "Watch again",
};
