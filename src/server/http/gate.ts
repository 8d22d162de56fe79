import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import ipaddr from "ipaddr.js";
import proxyAddress from "proxy-addr";
import { type ServerSettings, StartError } from "../settings.ts";

/** Says where a request is from, and whether it was meant for this server. */
export class Gate {
  private readonly names: readonly string[];
  private readonly trusts: (address: string, hop: number) => boolean;

  constructor(
    private readonly settings: Pick<ServerSettings, "host" | "publicUrl" | "hostNames" | "proxies">,
    /** The addresses of all the processes that have lately been part of this server. */
    private readonly processes: () => readonly string[],
  ) {
    const { host, publicUrl, hostNames, proxies } = settings;
    const machine = hostname().replace(/\.local$/, "");
    const names = [
      host,
      "localhost",
      machine,
      `${machine}.local`,
      ...hostNames,
      publicUrl && new URL(publicUrl).hostname,
    ];
    this.names = names.flatMap((name) => name?.toLowerCase() ?? []);
    try {
      this.trusts = proxyAddress.compile([...proxies]);
    } catch (error) {
      throw new StartError("proxies", error);
    }
  }

  /** Why a request is turned away, if it is. */
  objectionTo({ headers: { host = "", origin } }: Pick<IncomingMessage, "headers">): "host" | "origin" | undefined {
    const asked = URL.parse(`http://${host}`);
    if (!asked || !this.knowsHost(asked.hostname)) return "host";
    return origin === undefined || this.knowsOrigin(origin, host.toLowerCase()) ? undefined : "origin";
  }

  /** What limits count by. A household has a whole /64 of IPv6 addresses, so those count as one. */
  addressOf(request: IncomingMessage): string {
    const forwarded = proxyAddress(request, this.trusts);
    return groupOf(isIP(forwarded) ? forwarded : request.socket.remoteAddress);
  }

  isProxy(address: string): boolean {
    return this.trusts(address, 0);
  }

  /** A stranger's site can point its own name at this machine, but cannot make a page come from a bare address. */
  private knowsHost(name: string): boolean {
    return (
      isIP(name.replace(/^\[|\]$/g, "")) !== 0 ||
      name.endsWith(".localhost") ||
      this.names.includes(name.replace(/\.$/, "")) ||
      this.processes().some((address) => new URL(address).hostname === name)
    );
  }

  private knowsOrigin(origin: string, host: string): boolean {
    const page = URL.parse(origin);
    if (!page) return false;
    const { publicUrl, hostNames } = this.settings;
    if (page.host === host || (page.port === "" && hostNames.includes(page.hostname))) return true;
    const origins = [page.origin, page.origin.replace("//localhost:", "//127.0.0.1:")];
    return [publicUrl, ...this.processes()].some((address) => address && origins.includes(new URL(address).origin));
  }
}

export function groupOf(address: string | undefined): string {
  if (address === undefined || !ipaddr.isValid(address)) return "unknown";
  const parsed = ipaddr.process(address);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return `${parsed.toNormalizedString().split(":", 4).join(":")}::/64`;
}
