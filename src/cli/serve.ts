import { type Command, Option } from "commander";
import { readChoice, readWhole, refuse, type Value } from "../formats/parsing/value.ts";
import { databaseOption, LAST_PORT, readDatabase, runServer, USUAL_PORT } from "./hosting.ts";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"];

interface Flags {
  port: string;
  host: string;
  database?: string;
  redis?: string;
  publicUrl?: string;
  allowHost?: string;
  trustProxy?: string;
  metricsPort?: string;
  drain: string;
  logLevel: string;
}

/** Each option is also a variable: --public-url is SPILLWAY_PUBLIC_URL. */
function option(flags: string, description: string): Option {
  const made = new Option(flags, description);
  return made.env(`SPILLWAY_${made.name().toUpperCase().replaceAll("-", "_")}`);
}

export function register(program: Command): void {
  program
    .command("serve")
    .description("host the game, and play between machines")
    .addOption(option("--port <number>", "the port, or 0 for any that is free").default(USUAL_PORT))
    .addOption(option("--host <address>", "where it listens: 0.0.0.0 lets in your network").default("127.0.0.1"))
    .addOption(databaseOption())
    .addOption(option("--redis <url>", "join the other processes that use this Redis"))
    .addOption(option("--public-url <url>", "how players reach this process (default: as they came)"))
    .addOption(option("--allow-host <names>", "other host names by which players come, with commas between"))
    .addOption(option("--trust-proxy <addresses>", "believe X-Forwarded-For from these: loopback, addresses or ranges"))
    .addOption(option("--metrics-port <number>", "serve Prometheus metrics on this port of loopback"))
    .addOption(option("--drain <seconds>", "how long matches may run on after SIGTERM").default("600"))
    .addOption(option("--log-level <level>", LOG_LEVELS.join(", ")).default("info"))
    .action(serve);
}

async function serve(flags: Flags): Promise<void> {
  /** A variable that is set to nothing is as if it were not set. */
  const read = <Output>(name: string, text: string | undefined, reader: (value: Value) => Output) =>
    text?.trim() ? reader({ name, text: text.trim() }) : undefined;
  const readPort = (value: Value) => readWhole(value, 0, LAST_PORT);
  await runServer({
    ports: [read("--port", flags.port, readPort) ?? Number(USUAL_PORT)],
    host: read("--host", flags.host, ({ text }) => text.replace(/^\[(.*)\]$/, "$1")),
    database: readDatabase(flags.database),
    redis: read("--redis", flags.redis, readRedis),
    publicUrl: read("--public-url", flags.publicUrl, readPublicUrl),
    hostNames: read("--allow-host", flags.allowHost, readHostNames),
    proxies: read("--trust-proxy", flags.trustProxy, listIn),
    metricsPort: read("--metrics-port", flags.metricsPort, readPort),
    drainSeconds: read("--drain", flags.drain, (value) => readWhole(value, 0, 3600)),
    logLevel: read("--log-level", flags.logLevel, (value) => readChoice(value, LOG_LEVELS)),
  });
}

function listIn({ text }: Value): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function readRedis({ name, text }: Value): string {
  if (/^rediss?:\/\//.test(text) && URL.canParse(text)) return text;
  // What was typed may hold a password.
  return refuse({ name, text: text.replace(/^(\w+:\/\/)?.*@/, "$1…@") }, "a URL such as redis://127.0.0.1:6379");
}

function readPublicUrl(value: Value): string {
  const url = URL.parse(value.text);
  if (!url || !/^https?:$/.test(url.protocol)) return refuse(value, "a URL such as https://play.example.com");
  return url.origin + url.pathname.replace(/\/+$/, "");
}

function readHostNames(value: Value): string[] {
  return listIn(value).map(
    (text) =>
      URL.parse(text.includes("://") ? text : `http://${text}`)?.hostname ||
      refuse({ ...value, text }, "a name such as play.example.com"),
  );
}
