import type { Server } from "../app/services/host.ts";
import { inPart } from "../app/services/parts.ts";

const link = inPart("online", () => import("../link/network.ts"));

/** The server that this page came from. A file or a static host has none, and so never makes a request. */
export function pageServer(): Server | undefined {
  if (!document.querySelector("meta[name=spillway-server]")) return undefined;
  const address = new URL(".", location.href).href.replace(/\/$/, "");
  let tab: string | undefined;
  return {
    address,
    tab: () => (tab ??= keptForTab(link().newToken())),
    newToken: () => link().newToken(),
    network: (token, name) => link().networkAt({ server: address, token, name }),
    http: (request) => link().httpAt(address)(request),
  };
}

/** The secret that this tab had before a reload, or else a fresh one. */
function keptForTab(fresh: string): string {
  try {
    const secret = sessionStorage.getItem("spillway-tab") ?? fresh;
    sessionStorage.setItem("spillway-tab", secret);
    return secret;
  } catch {
    // A browser that blocks storage can still play, and only loses its seat on a reload.
    return fresh;
  }
}
