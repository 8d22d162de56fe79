import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { needProgram } from "../../scripts/setup/system.js";
import { freePort } from "../server/processes.ts";
import { startGroup, Tab } from "./tab.ts";

const COMMANDS = {
  navigate: "WebDriver:Navigate",
  execute: "WebDriver:ExecuteScript",
  perform: "WebDriver:PerformActions",
  screenshot: "WebDriver:TakeScreenshot",
  quit: "Marionette:Quit",
};

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: Socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    const start = bytes.indexOf(":") + 1;
    // Only one question is asked at a time, so nothing follows the answer.
    if (start === 0 || bytes.length < start + Number.parseInt(String(bytes.subarray(0, start)), 10)) continue;
    yield JSON.parse(String(bytes.subarray(start)));
    bytes = Buffer.alloc(0);
  }
}

/** Debian's Firefox, driven by Marionette: WebDriver over a socket. Debian has no geckodriver, and Playwright needs a newer Firefox. */
export async function openFirefox(): Promise<Tab> {
  needProgram("firefox-esr");
  const port = await freePort();
  const profile = mkdtempSync(join(tmpdir(), "spillway-"));
  writeFileSync(join(profile, "user.js"), `user_pref("marionette.port", ${port});\n`);
  startGroup("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile]);
  process.on("exit", () => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));

  let socket: Socket;
  await expect(() => {
    socket = connect(port, "127.0.0.1");
    return once(socket, "connect");
  }).toPass({ timeout: 120_000 });
  const messages = messagesFrom(socket);
  await messages.next();

  const ask = async (command: string, body = {}) => {
    const question = JSON.stringify([0, 1, command, body]);
    socket.write(`${Buffer.byteLength(question)}:${question}`);
    const [, , error, answer] = (await messages.next()).value;
    if (error) throw new Error(`Firefox refused ${command}: ${error.error} ${error.message}`);
    if (command === COMMANDS.quit) socket.destroy();
    return answer;
  };
  const { capabilities } = await ask("WebDriver:NewSession");
  return new Tab(capabilities.browserVersion, async (order, body) => (await ask(COMMANDS[order], body))?.value);
}
