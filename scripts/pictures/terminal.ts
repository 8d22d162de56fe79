// Makes docs/terminal.png by playing the built game on a pseudo-terminal: node scripts/run.js scripts/pictures/terminal.ts
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { photograph, type Shot } from "../../e2e/terminal/photograph.ts";
import { keysTo, squaresFor, turnsFor } from "../../e2e/terminal/player.ts";
import { Pty, SPILLWAY } from "../../e2e/terminal/pty.ts";
import { readBoard } from "../../src/formats/boards/boards.ts";
import { KEYS } from "../../src/terminal/emulator.testing.ts";
import type { Puzzle } from "../../src/turning/board.ts";

const SEED = "spillway";

async function played(args: string[], play: (pty: Pty) => Promise<void>): Promise<Shot> {
  const pty = new Pty([...SPILLWAY, "play", ...args, "--seed", SEED], { height: 28 });
  try {
    await pty.until("Help");
    await play(pty);
    await sleep(500);
    await pty.until("Help");
    return { cells: pty.cells };
  } finally {
    await pty.close();
  }
}

const rush = () =>
  played(["rush", "--level", "9"], async (pty) => {
    const size = { width: 10, height: 7 };
    for (const square of squaresFor(SEED, 9, 22)) pty.type(`${keysTo(size, square)} `);
    pty.type(KEYS.enter);
    await pty.until(/\b15 of \d/);
  });

const puzzle = (mode: string, left: number) =>
  played([mode], async (pty) => {
    const text = execFileSync(SPILLWAY[0], [SPILLWAY[1], "generate", mode, "--seed", SEED], { encoding: "utf8" });
    const board = readBoard(text) as Puzzle;
    for (const { square, quarters } of turnsFor(board).slice(0, -left)) {
      pty.type(keysTo(board.grid, square) + (quarters < 0 ? "z" : " ".repeat(quarters)));
      await sleep(400);
    }
  });

execFileSync(process.execPath, ["scripts/build/all.js", "cli"]);
await photograph([await rush(), await puzzle("net", 7)], "docs/terminal.png", { columns: 2 });
