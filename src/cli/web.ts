import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import type { Command } from "commander";
import { readWhole } from "../formats/parsing/value.ts";
import { Failure } from "./failure.ts";
import { print, remark } from "./output.ts";
import { HOST, LAST_PORT, serve } from "./server.ts";

/** Always the same, because a browser keeps its saves by port. It is the year of Pipe Mania. */
const USUAL_PORT = "1989";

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
  const folder = import.meta.dirname;
  if (!existsSync(`${folder}/index.html`)) {
    throw new Failure(`There is no index.html in ${folder}. Build it with "npm run build".`);
  }
  const port = await serve(folder, wanted);
  if (wanted !== 0 && port !== wanted) {
    remark(
      `Port ${wanted} is taken, so the game is on port ${port}.\n` +
        `A browser keeps saves by port: those made on ${wanted} are safe, but will not show here.`,
    );
  }
  const address = `http://${HOST}:${port}/`;
  await print(`Spillway is at ${address}\nPress Ctrl-C to stop.\n`);
  if (flags.open) openBrowser(address);
}

/** If there is no browser to open, the address has been printed and that is enough. */
function openBrowser(address: string): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", () => {})
    .unref();
}
