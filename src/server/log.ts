import pino, { type Logger } from "pino";

/** Logs that nobody reads are dropped past this, rather than hold up a match. */
const MOST_UNWRITTEN = 8 * 1024 * 1024;

/** A line of JSON for each event, on standard error. */
export function newLog(level: string): Logger {
  const destination = pino.destination({ dest: 2, sync: false, maxLength: MOST_UNWRITTEN });
  destination.on("error", () => {});
  return pino(
    {
      level,
      formatters: { level: (level) => ({ level }) },
      timestamp: pino.stdTimeFunctions.isoTime,
      // An error from Redis or the database may carry the command that failed, password and all.
      serializers: {
        err(error?: NodeJS.ErrnoException) {
          return { message: error?.message ?? String(error), code: error?.code, stack: error?.stack };
        },
      },
    },
    destination,
  );
}
