import { type AddressInfo, isIPv6 } from "node:net";
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";

/** Bridges for containers and virtual machines, which no phone can reach. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vboxnet|lxc|lxd|cni|podman|vEthernet)/;

function urlOf(host: string, port: number): string {
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

export function isLoopback(host: string): boolean {
  return /^(127\.[\d.]+|\[?::1\]?|(.+\.)?localhost|0\.0\.0\.0|\[::\])$/.test(host);
}

/** Where this machine's own browser finds a server that listens here. */
export function ownAddress({ address, port }: AddressInfo): string {
  return urlOf(isEverywhere(address) ? "127.0.0.1" : address, port);
}

/** Where another machine on the same network finds it, the likeliest first. None if it listens only on loopback. */
export function networkAddresses(
  { address, port }: AddressInfo,
  interfaces: NodeJS.Dict<NetworkInterfaceInfo[]> = networkInterfaces(),
): string[] {
  if (!isEverywhere(address)) return isLoopback(address) ? [] : [urlOf(address, port)];
  const isAtHome = (host: string) => Number(host.startsWith("192.168."));
  return Object.entries(interfaces)
    .flatMap(([name, infos = []]) => (VIRTUAL.test(name) ? [] : infos))
    .filter((info) => info.family === "IPv4" && !info.internal && !info.address.startsWith("169.254."))
    .sort((one, other) => isAtHome(other.address) - isAtHome(one.address))
    .map((info) => urlOf(info.address, port));
}

/** The ways by which this process can be reached. */
export interface Reach {
  readonly publicUrl?: string;
  /** On the local network, the likeliest first. */
  readonly network: readonly string[];
}

/** The server's address for a friend, given the one by which a player came. */
export function invitingAddress(via: string, { publicUrl, network }: Reach, isOneOfMany: boolean): string {
  // Among several processes, the address by which players come is the one that outlives this process.
  if (publicUrl && !isOneOfMany) return publicUrl;
  return isLoopback(new URL(via).hostname) ? (publicUrl ?? network[0] ?? via) : via;
}

function isEverywhere(address: string): boolean {
  return address === "0.0.0.0" || address === "::";
}
