import { spawn } from "node:child_process";
import type { Command } from "commander";
import { readWhole } from "../formats/parsing/value.ts";
import { LAST_PORT, readDatabase, runServer, USUAL_PORT } from "./hosting.ts";
import { remark } from "./output.ts";

const MOST_PORTS = 50;

export function register(program: Command): void {
  program
    .command("web")
    .description("serve the game on this computer and open it in a browser")
    .option("--port <number>", "the port, or 0 for any that is free", USUAL_PORT)
    .option("--no-open", "only print the address")
    .action(web);
}

async function web(flags: { port: string; open: boolean }): Promise<void> {
  const wanted = readWhole({ name: "--port", text: flags.port }, 0, LAST_PORT);
  const ports = Array.from({ length: Math.min(MOST_PORTS, LAST_PORT - wanted + 1) }, (_, step) => wanted + step);
  const database = readDatabase(process.env.SPILLWAY_DATABASE);
  const port = await runServer({ ports, database, pageAtLeast: true, logLevel: "error" });
  if (wanted !== 0 && port !== wanted) {
    remark(
      `Port ${wanted} is taken, so the game is on port ${port}.\n` +
        `A browser keeps saves by port: those made on ${wanted} are safe, but will not show here.`,
    );
  }
  if (flags.open) openBrowser(`http://127.0.0.1:${port}/`);
}

/** If there is no browser to open, the address has been printed and that is enough. */
function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
