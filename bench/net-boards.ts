// What the benchmarks of Net share.
import { spawnSync } from "node:child_process";
import { finish } from "../src/pipes/work.ts";
import type { NetBoard } from "../src/turning/board.ts";
import { generateNet, type NetOrder } from "../src/turning/net/generate.ts";
import { solveNet } from "../src/turning/net/solve.ts";

// Where this is set, Node reads a file of certificates before it runs any script, which is no part of making boards.
delete process.env.NODE_EXTRA_CA_CERTS;

/** Runs a program on one core. Its `time` is the processor's, in milliseconds. */
export function runPinned(program: string, args: string[], input?: string) {
  const script = 'TIMEFORMAT="%3U %3S"; time taskset -c 0 "$@"';
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 26, env: { ...process.env, LC_ALL: "C" } } as const;
  const { error, status, stdout, stderr } = spawnSync("bash", ["-c", script, "bash", program, ...args], options);
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stderr}`);
  const lines = stderr.trimEnd().split("\n");
  const [user, system] = (lines.pop() as string).split(" ").map(Number);
  return { time: 1000 * (user + system), stdout, stderr: lines.join("\n") };
}

export function make(side: number, order: Partial<NetOrder>): NetBoard {
  const size = { width: side, height: side };
  return finish(generateNet({ seed: "bench", size, difficulty: "medium", wrap: false, walls: 0, ...order })).board;
}

export function solved(board: NetBoard): NetBoard {
  const answer = finish(solveNet(board));
  if (answer.solutions !== 1) throw new Error(`A board has ${answer.solutions} solutions.`);
  return answer.board as NetBoard;
}
