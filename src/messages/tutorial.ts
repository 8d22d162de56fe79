import type { TutorialTopic } from "../catalog/tutorial.ts";

/** How the player lays a piece on the marked square, with the device in hand. */
export function layOnMark(device: "keys" | "touch" | "pad", key: string): string {
  if (device === "touch") return "Tap the marked square";
  return device === "pad" ? `Press ${key} on the marked square` : `Click the marked square, or press ${key} there,`;
}

const STEPS: Record<Exclude<TutorialTopic, "lay">, string> = {
  ahead: "This one does not fit yet. Lay it ahead, on the mark, for later.",
  aheadAgain: "And another. Look down the queue: the bend that joins them is next.",
  link: "Now close the gap. Joining pipe laid ahead is a link-up, and it pays.",
  replace: "That old pipe is in the way. Dry pipe can be replaced: lay over it.",
  cross: "Water runs straight over a cross. Used both ways, it earns 500.",
};

export const TUTORIAL = {
  title: "First steps",
  duelTitle: "First duel",
  detail: "Learn by doing, in half a minute",
  step: (topic: TutorialTopic, how: string) => (topic === "lay" ? `${how} to lay the next piece.` : STEPS[topic]),
  release: "All 10 pipes are joined. Now release the water!",
  flowing: "Every pipe that fills scores, and wasting no piece triples it all.",
  elsewhere: (byKeys: boolean) => `For now, lay on the marked square.${byKeys ? " The arrows move the cursor." : ""}`,
  skip: "Skip",
  done: "You have the knack",
  whatNext: "Now try Rush, where a fuse lets the water go and you race it.",
  rush: "Play Rush",
  campaign: "Try the Campaign",
};
