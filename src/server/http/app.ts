import type { HttpBindings } from "@hono/node-server";
import { type Context, Hono } from "hono";
import { cors } from "hono/cors";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { CALL_REFUSALS } from "../../messages/refusals.ts";
import type { CallRefusal } from "../../online/api.ts";
import { Refused } from "../refusal.ts";
import type { ServerServices } from "../services.ts";
import type { Gate } from "./gate.ts";

/** What every handler is given. `address` is the one that limits count by. */
export interface Env {
  Bindings: HttpBindings;
  Variables: { address: string };
}

const STATUSES: Partial<Record<CallRefusal, ContentfulStatusCode>> = {
  "bad-request": 400,
  "unknown-player": 401,
  "wrong-address": 403,
  barred: 403,
  "wrong-code": 403,
  "play-first": 403,
  "not-found": 404,
  "second-try": 409,
  "too-large": 413,
  "too-often": 429,
  unavailable: 503,
  busy: 503,
};

const HEADERS = Object.entries({
  "X-Content-Type-Options": "nosniff",
  "Referrer-Policy": "same-origin",
  "Content-Security-Policy": "frame-ancestors 'none'; object-src 'none'; base-uri 'none'",
});

/** All that the server answers over HTTP: the calls, then the page, both behind the gate. */
export function httpApp(
  gate: Gate,
  { withinRate, fault, metrics }: Pick<ServerServices, "withinRate" | "fault" | "metrics">,
  parts: { calls: Hono<Env>; site: Hono },
): Hono<Env> {
  const refuse = (context: Context<Env>, refusal: CallRefusal) => {
    metrics.refusals.inc({ reason: refusal });
    if (refusal === "too-often") context.header("Retry-After", "10");
    return context.json({ refusal, error: CALL_REFUSALS[refusal] }, STATUSES[refusal] ?? 422);
  };
  return (
    new Hono<Env>()
      .use(async (context, next) => {
        const { incoming, outgoing } = context.env;
        for (const [name, value] of HEADERS) outgoing.setHeader(name, value);
        if (gate.objectionTo(incoming)) return refuse(context, "wrong-address");
        context.set("address", gate.addressOf(incoming));
        const rate = context.req.path.startsWith("/api/") ? "calls" : "files";
        return (await withinRate(rate, context.var.address)) ? next() : refuse(context, "too-often");
      })
      // The gate has let in only this server's own pages, which another of its processes may have served.
      .use("/api/*", cors({ origin: (origin) => origin, maxAge: 3600 }))
      .route("/", parts.calls)
      .route("/", parts.site)
      .notFound((context) => {
        const { method, path } = context.req;
        if (path.startsWith("/api/")) return refuse(context, "not-found");
        if (method === "GET" || method === "HEAD") return context.text("Not found.\n", 404);
        return context.text("Only GET and HEAD are allowed.\n", 405, { Allow: "GET, HEAD" });
      })
      .onError((err, context) => {
        if (err instanceof Refused) return refuse(context, err.refusal);
        fault("http", err, { route: context.req.routePath });
        return refuse(context, "unavailable");
      })
  );
}
