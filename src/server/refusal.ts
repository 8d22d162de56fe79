import type { CallRefusal } from "../online/api.ts";

/** Thrown to turn a request away, for a reason that its sender is told. */
export class Refused extends Error {
  constructor(readonly refusal: CallRefusal) {
    super(refusal);
  }
}
