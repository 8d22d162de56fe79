import { createServer, type Server } from "node:http";
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

/** What Prometheus is told. docs/hosting.md describes each. */
export class Metrics {
  private readonly registry = new Registry();
  readonly games = this.counter("games_total", "Games finished", "kept");
  readonly refusals = this.counter("refusals_total", "Requests and connections turned away", "reason");
  readonly faults = this.counter("faults_total", "Errors that the server did not expect", "where");
  readonly lateness = new Histogram({
    name: "spillway_tick_late_seconds",
    help: "How long after it was due a match's step was done",
    buckets: [0.002, 0.005, 0.01, 0.02, 0.03, 0.04, 0.05, 0.075, 0.1, 0.25, 1],
    registers: [this.registry],
  });

  /** A figure that is read only when Prometheus asks. */
  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name: `spillway_${name}`,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  /** A server of its own, so that nothing that forwards the public's requests can reach it. */
  server(): Server {
    collectDefaultMetrics({ register: this.registry });
    return createServer(async ({ url }, response) => {
      if (url !== "/metrics") response.writeHead(404).end();
      else response.setHeader("Content-Type", this.registry.contentType).end(await this.registry.metrics());
    });
  }

  private counter<Label extends string>(name: string, help: string, label: Label): Counter<Label> {
    return new Counter({ name: `spillway_${name}`, help, labelNames: [label], registers: [this.registry] });
  }
}
