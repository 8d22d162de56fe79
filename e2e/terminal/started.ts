import { onTestFinished } from "vitest";
import { Pty, type Setting } from "./pty.ts";

/** A pseudo-terminal that lasts as long as the test. */
export function started(command: string[], setting?: Setting): Pty {
  const pty = new Pty(command, setting);
  onTestFinished(() => pty.close());
  return pty;
}
