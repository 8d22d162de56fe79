import { once } from "node:events";
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { writeOffline } from "../../scripts/build/offline.js";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** A static host on loopback that can fail as real ones do. */
export class Site {
  state: "up" | "down" | "broken" | "stalled" = "up";
  readonly asked: string[] = [];
  private readonly root = mkdtempSync(join(tmpdir(), "spillway-"));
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

  /** Publishes dist/ as it was built. */
  publish(path) {
    cpSync("dist", join(this.root, path), { recursive: true });
  }

  /** Publishes the page alone, with an edition's name on its `html` element. */
  publishPage(path, edition) {
    mkdirSync(join(this.root, path), { recursive: true });
    const page = readFileSync("dist/index.html", "utf8").replace("<html", `<html data-edition="${edition}"`);
    writeFileSync(join(this.root, path, "index.html"), page);
  }

  /** Publishes what a build of another edition would, but its worker waits for the server however busy the machine. */
  async publishEdition(path, edition) {
    this.publishPage(path, edition);
    await writeOffline(join(this.root, path));
    appendFileSync(join(this.root, path, "sw.js"), "self.setTimeout = () => 0;\n");
  }

  remove(path) {
    rmSync(join(this.root, path));
  }
}
