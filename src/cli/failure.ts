import { FormatError } from "../formats/parsing/error.ts";

/** The exit statuses other than success. */
export const EXIT = { no: 1, badInput: 2, gaveUp: 3 } as const;

/** Ends a command with a plain sentence on standard error. */
export class Failure extends Error {
  constructor(
    message: string,
    readonly status: number = EXIT.badInput,
  ) {
    super(message);
  }
}

const SYSTEM_REASONS: Record<string, string> = {
  ENOENT: "there is no such file",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  ENAMETOOLONG: "the name is too long",
  ENOSPC: "the disk is full",
  EROFS: "the disk is read-only",
};

/** Why the system refused something, in words that can follow a colon. */
export function reasonOf(error: unknown): string {
  const { code = "", message = String(error) } = (error ?? {}) as NodeJS.ErrnoException;
  return SYSTEM_REASONS[code] ?? message;
}

/** Anything thrown, as the failure to report. */
export function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof FormatError) return new Failure(error.message);
  return new Failure(`Something went wrong: ${reasonOf(error)}`);
}
