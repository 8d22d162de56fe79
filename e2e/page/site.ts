import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".webmanifest": "application/manifest+json",
  ".css": "text/css",
  ".woff2": "font/woff2",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** Leaves a worker only the timers that have no delay. */
const PATIENT = "const soon = setTimeout; self.setTimeout = (call, delay) => (delay ? 0 : soon(call));";

/** A static host on loopback that can fail as real ones do. */
export class Site {
  state: "up" | "down" | "broken" | "stalled" = "up";
  readonly asked: string[] = [];
  private readonly root = mkdtempSync(join(tmpdir(), "spillway-"));
  private readonly assets = new Map<string, string>();
  private readonly server = createServer(async (request, response) => {
    const path = decodeURIComponent(new URL(request.url, this.at("/")).pathname).replace(/\/$/, "/index.html");
    this.asked.push(path);
    if (this.state === "down") return request.socket.destroy();
    if (this.state === "broken") return response.writeHead(503).end("Back soon.");
    const body = await readFile(join(this.root, path)).catch(() => undefined);
    if (!body) return response.writeHead(404).end("Not found.");
    // Nothing is stored, so that the browser's own cache cannot stand in for the worker's.
    response.writeHead(200, { "Content-Type": TYPES[extname(path)], "Cache-Control": "no-store" });
    return this.state === "stalled" ? response.write(body.subarray(0, 100)) : response.end(body);
  });

  async open() {
    await once(this.server.listen(0, "127.0.0.1"), "listening");
  }

  close() {
    this.server.close().closeAllConnections();
    rmSync(this.root, { recursive: true });
  }

  at(path) {
    return `http://127.0.0.1:${this.server.address().port}${path}`;
  }

  /** Publishes the served game as it was built. */
  publish(path) {
    cpSync("dist/site", join(this.root, path), { recursive: true });
  }

  /** Publishes the one-file page. */
  publishPage(path) {
    cpSync("dist/index.html", join(this.root, path, "index.html"));
  }

  /**
   * Publishes what a build of another edition would: its name is on the `html` element, and the last edition's scripts
   * are gone. Its worker waits for the server however busy the machine.
   */
  publishEdition(path, edition) {
    const file = (name) => join(this.root, path, name);
    const assets = `assets-${edition.replaceAll("/", "")}`;
    if (this.assets.has(path)) rmSync(file(this.assets.get(path)), { recursive: true });
    this.assets.set(path, assets);
    this.publish(path);
    renameSync(file("assets"), file(assets));
    const [page, worker] = ["index.html", "sw.js"].map((name) => readFileSync(file(name), "utf8"));
    const moved = (text) => text.replaceAll("assets/", `${assets}/`);
    const revision = createHash("md5").update(page).digest("hex");
    writeFileSync(file("index.html"), moved(page).replace("<html", `<html data-edition="${edition}"`));
    writeFileSync(file("sw.js"), `${moved(worker).replace(revision, assets)}\n${PATIENT}`);
  }

  removeAsset(path, ending) {
    const folder = join(this.root, path, this.assets.get(path));
    for (const name of readdirSync(folder)) if (name.endsWith(ending)) rmSync(join(folder, name));
  }
}
