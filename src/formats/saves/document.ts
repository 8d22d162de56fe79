import * as v from "valibot";
import { FormatError, quote } from "../parsing/error.ts";
import { checkLength } from "../parsing/limits.ts";
import { printable } from "../parsing/text.ts";
import { migrate, type Noun, VERSION } from "./versions.ts";

/** Nothing is wrong with it, but only a later release can read it. */
export class NewerError extends FormatError {
  constructor(noun: string, version: number) {
    super(`This ${noun} is from a newer version of Spillway (format ${version}). Update Spillway to open it.`);
  }
}

export function whole(least: number, most: number) {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

const LONGEST_TITLE = 200;

export function titleOf(text: string): string {
  // Cleaned after the cut, which may leave half a character.
  return printable(text.slice(0, LONGEST_TITLE));
}

export const TitleSchema = v.pipe(v.string(), v.transform(titleOf));

/** Reads JSON of any version up to ours. */
export function readDocument<Output>(noun: Noun, schema: v.GenericSchema<unknown, Output>, text: string): Output {
  checkLength(text.length);
  const json = check(noun, v.looseObject({ version: whole(1, 1e9) }), parse(noun, unwrapped(text)));
  if (json.version > VERSION) throw new NewerError(noun, json.version);
  return check(noun, schema, migrate(json, json.version, noun));
}

/** Text without the code fence or the comment lines that it may have picked up on its way. */
export function unwrapped(text: string): string {
  return text.replace(/^[ \t]*(```(json)?|\/\/.*)/gm, "").trim();
}

function parse(noun: string, text: string): unknown {
  if (text[0] !== "{") throw new FormatError(`Expected a ${noun}, but found ${quote(text)}.`);
  try {
    return JSON.parse(text);
  } catch {
    throw new FormatError(`This ${noun} is cut short or damaged: it is not valid JSON.`);
  }
}

export function check<Output>(noun: string, schema: v.GenericSchema<unknown, Output>, json: unknown): Output {
  const { success, output, issues } = v.safeParse(schema, json, { abortEarly: true });
  if (success) return output;
  const [issue] = issues;
  const found = quote(issue.received.replaceAll('"', ""));
  const wanted = issue.expected?.replace(/^(?=number|string|boolean)/, "a ") ?? "well formed";
  const problem = issue.input === undefined ? "is missing" : `should be ${wanted}, but is ${found}`;
  throw new FormatError(`This ${noun} is damaged: ${printable(v.getDotPath(issue)?.slice(0, 80) ?? "it")} ${problem}.`);
}

/** Says where in something larger a FormatError arose. */
export function within<Output>(where: string, read: () => Output): Output {
  try {
    return read();
  } catch (error) {
    throw error instanceof FormatError ? new FormatError(`${where} ${error.message}`) : error;
  }
}
