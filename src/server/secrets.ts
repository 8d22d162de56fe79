import { createHash, randomBytes, randomInt } from "node:crypto";

/** 128 bits that nobody can guess, in letters and digits that are safe in an address, a file's name and a command. */
export function newId(): string {
  return randomBytes(16).toString("hex");
}

/** What is stored in place of a secret. Secrets here are long and random, so a slow hash would add nothing. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

/** Crockford's digits, which leave out the letters that are mistaken for others. */
const DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** A secret for a person to type, in groups of four digits. A group holds 20 bits. */
export function newCode(groups: number): string {
  const group = () => Array.from({ length: 4 }, () => DIGITS[randomInt(DIGITS.length)]).join("");
  return Array.from({ length: groups }, group).join("-");
}
