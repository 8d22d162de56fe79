import { Pty } from "../e2e/terminal/pty.ts";

/** Extra certificates slow every start of Node, which would flatter the ratio. */
const PLAIN = { NODE_EXTRA_CA_CERTS: "" };

/** Milliseconds from starting a command until it has written `sign`, or has ended. */
export async function timeTo(command: string[], sign: string, env = {}): Promise<number> {
  // The shell waits for Enter, which leaves out the time that making a terminal takes.
  const pty = new Pty(["sh", "-c", 'echo ready; read go; "$@"; echo ended', "sh", ...command], {
    env: { ...PLAIN, ...env },
  });
  await pty.untilWritten("ready");
  const began = performance.now();
  pty.type("\r");
  await pty.untilWritten(sign);
  const time = performance.now() - began;
  await pty.close();
  return time;
}
