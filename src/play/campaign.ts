import firstDrop from "../../levels/01-first-drop.txt?raw";
import thePond from "../../levels/02-the-pond.txt?raw";
import oldMains from "../../levels/03-old-mains.txt?raw";
import { readBoard } from "../formats/boards.ts";
import type { Level } from "../laying/level.ts";

/** Each level is its text, so that none is parsed before it is wanted. */
export const CHAPTERS: readonly { readonly name: string; readonly levels: readonly string[] }[] = [
  { name: "Groundwork", levels: [firstDrop, thePond, oldMains] },
];

const TEXTS = CHAPTERS.flatMap(({ levels }) => levels);
const parsed: Level[] = [];

export const CAMPAIGN_LENGTH = TEXTS.length;

/** `number` counts from 1. */
export function campaignLevel(number: number): Level {
  const text = TEXTS[number - 1];
  if (!text) throw new RangeError(`The Campaign has ${CAMPAIGN_LENGTH} levels, so there is no level ${number}.`);
  parsed[number] ??= readBoard(text) as Level;
  return parsed[number];
}
