import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { compress } from "hono/compress";
import { etag } from "hono/etag";

/** By this the page knows, with no request, that where it came from can be played on. */
const MARK = '<meta name="spillway-server">';

/** The built page. Files under assets/ are named by their content, and the rest may change with any upgrade. */
export function siteIn(built: string, { playable }: { playable: boolean }): Hono {
  const root = join(built, "site");
  return new Hono()
    .on("GET", ["/", "/index.html"], compress(), etag(), async (context) => {
      const page = await readFile(join(root, "index.html"), "utf8");
      const headers = { "Cache-Control": "no-cache", "Content-Type": "text/html; charset=utf-8" };
      return context.body(playable ? page.replace("<title>", `${MARK}<title>`) : page, 200, headers);
    })
    .get(
      "*",
      async (context, next) => {
        // A link pasted after a slash. The page's own files would not be found from there.
        if (/^\/\/+(index\.html)?$/.test(context.req.path)) return context.redirect("/");
        await next();
        const lasts = context.res.ok && context.req.path.startsWith("/assets/");
        return context.header("Cache-Control", lasts ? "public, max-age=31536000, immutable" : "no-cache");
      },
      serveStatic({ root, precompressed: true }),
    );
}
