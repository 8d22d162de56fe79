// What all stored JSON has in common: its version, the pieces of its schemas, and how a fault in it is told.

import * as v from "valibot";
import { FormatError, LimitError, oneOf, quote } from "../parsing/error.ts";
import { checkLength, checkProfileLength } from "../parsing/limits.ts";
import { printable } from "../parsing/text.ts";

/** Replays, saves and codes share one version. A release writes its own, and reads every earlier one. */
export const VERSION = 3;

/** Nothing is wrong with it, but only a later release can read it. */
export class NewerError extends FormatError {
  constructor(noun: string, version: number) {
    super(`This ${noun} is from a newer version of Spillway (format ${version}). Update Spillway to open it.`);
  }
}

export function whole(least: number, most: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const numberFrom = (least: number, most: number) => v.pipe(v.number(), v.minValue(least), v.maxValue(most));

/** An object that keeps the keys that a later release has added, though our types know nothing of them. */
export const keeping = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.looseObject(entries) as v.GenericSchema as v.ObjectSchema<Entries, undefined>;

export const CountSchema = whole(0, Number.MAX_SAFE_INTEGER);

const LONGEST_TITLE = 200;

export function safeTitle(text: string): string {
  // Cleaned after the cut, which may leave half a character.
  return printable(text.slice(0, LONGEST_TITLE).replace(/(?<=\S)[\t\r\n]+(?=\S)/g, " "));
}

export const TitleSchema = v.pipe(v.string(), v.transform(safeTitle));

/** Reads JSON of any version up to ours. Each schema reads all that its earlier versions held. */
export function readDocument<Output>(
  noun: "board" | "replay" | "save",
  schema: v.GenericSchema<unknown, Output>,
  text: string,
): Output {
  (noun === "save" ? checkProfileLength : checkLength)(text.length);
  const parsed = parse(noun, unwrapped(text));
  if (!isDocument(text)) throw new FormatError(`This file is not a ${noun}. It is JSON, but not Spillway's.`);
  const json = check(noun, v.looseObject({ version: whole(1, 1e9) }), parsed);
  if (json.version > VERSION) throw new NewerError(noun, json.version);
  return check(noun, schema, json);
}

/** Whether some JSON is meant as ours, even if it is damaged or cut short. Other programs' versions have dots in them. */
export function isDocument(text: string): boolean {
  return /"version"\s*:\s*"?\d+(\.0+)?"?\s*([,}]|$)|"rounds"\s*:|"spillway"\s*:\s*"save"/.test(text);
}

export function isSave(text: string): boolean {
  return /"spillway"\s*:\s*"save"/.test(text);
}

/** Text without the code fence or the comment lines that it may have picked up on its way. */
export function unwrapped(text: string): string {
  return text.replace(/^[ \t]*(```(json)?|\/\/.*)/gm, "").trim();
}

function parse(noun: string, text: string): unknown {
  if (text[0] !== "{") throw new FormatError(`Expected a ${noun}, but found ${quote(text)}.`);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new FormatError(
      `This ${noun} is ${text.endsWith("}") ? "damaged or " : ""}cut short. Get the whole of it again.`,
    );
  }
  if (nestsPast(DEEPEST, json)) throw new FormatError(`This ${noun} is damaged: it is nested too deeply.`);
  return json;
}

/** Far past anything that we write, and far short of what would overflow the stack. */
const DEEPEST = 50;

function nestsPast(depth: number, json: unknown): boolean {
  if (typeof json !== "object" || json === null) return false;
  return depth === 0 || Object.values(json).some((inner) => nestsPast(depth - 1, inner));
}

export function check<Output>(noun: string, schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const found = quote(issue.received.replaceAll('"', ""));
  const wanted = issue.expected ? plainly(issue.expected) : "well formed";
  const problem = issue.input === undefined ? "is missing" : `should be ${wanted}, but is ${found}`;
  throw new FormatError(`This ${noun} is damaged: ${printable(v.getDotPath(issue)?.slice(0, 80) ?? "it")} ${problem}.`);
}

const PLAIN_TYPES: Record<string, string> = {
  number: "a number",
  string: "text",
  boolean: "true or false",
  Array: "a list",
  Object: "a group of fields",
};

/** What the schema library says that it expected, such as `("won" | "lost")`, in a player's words. */
function plainly(expected: string): string {
  const choices = expected.replace(/^\(|\)$/g, "").split(" | ");
  return oneOf(
    choices.map((choice) => PLAIN_TYPES[choice] ?? choice.replace(/^>=/, "at least ").replace(/^<=/, "at most ")),
  );
}

/** Says where in something larger a FormatError arose. What is only too big is not damaged, and speaks for itself. */
export function within<Output>(where: string, read: () => Output): Output {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormatError && !(error instanceof LimitError)
      ? new FormatError(`${where} ${error.message}`)
      : error;
  }
}
