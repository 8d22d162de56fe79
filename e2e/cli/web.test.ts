import { once } from "node:events";
import { chmodSync, cpSync, existsSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { CLI, fileOf, scratch, serving, spillway } from "./spillway.ts";

const ANY_PORT = ["--port", "0", "--no-open"];

test("it serves the page on loopback, whatever the query", async () => {
  const { address } = await serving(ANY_PORT);
  expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  for (const path of ["", "index.html", "?from=friend"]) {
    const response = await fetch(address + path);
    expect(response.headers.get("content-type")).toBe("text/html; charset=utf-8");
    expect(await response.text()).toContain('<meta name="spillway-server"><title>Spillway');
  }
});

test("it serves nothing but the page", async () => {
  const { address, port } = await serving(ANY_PORT);
  for (const path of ["/cli.js", "/types/index.d.ts", "/../package.json", "/%2e%2e/package.json", "/%", "/no.png"]) {
    const [response] = await once(get({ host: "127.0.0.1", port, path }), "response");
    expect([path, response.resume().statusCode]).toEqual([path, 404]);
  }
  expect((await fetch(address, { method: "POST" })).status).toBe(405);
});

test("if its port is taken it uses a later one, and says what that means for saves", async () => {
  const first = await serving(ANY_PORT);
  const second = await serving(["--port", String(first.port), "--no-open"]);
  expect(second.port).toBeGreaterThan(first.port);
  await expect.poll(second.stderr).toMatch(new RegExp(`^Port ${first.port} is taken.*${second.port}.\n.*saves`));
  expect((await fetch(second.address)).status).toBe(200);
});

test("with nowhere to keep a database it still serves the game, and says what is missing", async () => {
  const { address, stderr } = await serving(ANY_PORT, { env: { SPILLWAY_HOME: fileOf("a file, and no folder") } });
  expect(await (await fetch(address)).text()).toMatch(/\s<title>Spillway/);
  await expect.poll(stderr).toMatch(/^Cannot open the database .*\nAll but online play will work/);
});

test("it opens a browser, and serves all the same if there is none", async () => {
  const opener = fileOf('#!/bin/sh\necho "$1" > "$0.asked"', process.platform === "darwin" ? "open" : "xdg-open");
  chmodSync(opener, 0o755);
  const asked = () => existsSync(`${opener}.asked`) && readFileSync(`${opener}.asked`, "utf8");
  const { address } = await serving(["--port", "0"], { env: { PATH: dirname(opener) } });
  await expect.poll(asked).toBe(`${address}\n`);

  const alone = await serving(["--port", "0"], { env: { PATH: scratch() } });
  expect((await fetch(alone.address)).status).toBe(200);
});

test("with no page beside it, it says how to build one", () => {
  const cli = join(scratch(), "cli.js");
  cpSync(dirname(CLI), dirname(cli), { recursive: true, filter: (path) => !path.endsWith("site") });
  expect(spillway(["web", ...ANY_PORT], { cli })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/npm run build/),
  });
});
