// A first visit to the served game, through a proxy that counts its bytes.
import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, createServer, type Server, type Socket } from "node:net";
import type { Browser } from "@playwright/test";
import { cleanUp, startServer } from "../../e2e/server/processes.ts";
import { median, report } from "../report.ts";
import { watchOpening } from "./opening.ts";
import { newTab, SLOWED } from "./tab.ts";

const VISITS = 5;
const RUSH = "#mode=rush&seed=bench";

/** Bytes a second, and milliseconds. */
const SLOW_LINK = { offline: false, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8, latency: 150 };

async function addressOf(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
}

/** Runs the built server for as long as `use` takes. */
async function serving(use: (port: number) => Promise<void>): Promise<void> {
  await use((await startServer()).port).finally(cleanUp);
}

/** All that the server sends, headers too, until the board can be pressed and the typeface has come. */
async function bytesOf(browser: Browser, port: number): Promise<number> {
  let sent = 0;
  const sockets: Socket[] = [];
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1").on("data", ({ length }) => {
      sent += length;
    });
    for (const socket of [near, far]) sockets.push(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  });
  const { page } = await newTab(browser, 1, 0);
  await page.addInitScript(watchOpening);
  await page.goto((await addressOf(proxy)) + RUSH, { waitUntil: "commit" });
  await page.evaluate("playable.then(() => document.fonts.ready).then(() => {})");
  const bytes = sent;
  // That must have been enough to play with.
  proxy.close();
  for (const socket of sockets) socket.destroy();
  await page.getByRole("gridcell", { name: "empty" }).first().click();
  await page.getByRole("status").filter({ hasText: "Laid" }).waitFor({ state: "attached" });
  await page.close();
  return bytes;
}

async function slowOpeningOf(browser: Browser, address: string): Promise<number> {
  const { page, devtools } = await newTab(browser, SLOWED);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await page.addInitScript(watchOpening);
  await page.goto(address, { waitUntil: "commit" });
  const time = await page.evaluate<number>("playable");
  await page.close();
  return time;
}

export function bytes(browser: Browser): Promise<void> {
  return serving(async (port) => {
    report("Sent before Rush can be played, on a first visit", (await bytesOf(browser, port)) / 1000, "kB", {
      atMost: 130,
    });
  });
}

/** The pages take turns, so that noise falls on both. */
export function visit(browser: Browser): Promise<void> {
  return serving(async (port) => {
    const button = await addressOf(
      createHttpServer((_, response) => response.end("<!doctype html><button>Play</button>")),
    );
    const [bare, ours]: number[][] = [[], []];
    for (let round = 0; round < VISITS; round++) {
      bare.push(await slowOpeningOf(browser, button));
      ours.push(await slowOpeningOf(browser, `http://127.0.0.1:${port}/${RUSH}`));
    }
    const figures = `${Math.round(median(ours))} ms, against ${Math.round(median(bare))}`;
    report(`A slow first visit to Rush (${figures})`, median(ours) / median(bare), "times a button's", { atMost: 6 });
  });
}
