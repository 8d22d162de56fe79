import { dayOf, type Host, type Server } from "../app/services/host.ts";
import { inPart } from "../app/services/parts.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import { locally } from "./storage.ts";
import { PREFERS } from "./theme.ts";

const link = inPart("online", () => import("../link/network.ts"));
const pictures = inPart("menus", () => import("./picture.ts"));

/** Names and addresses that mean nothing from anyone else's machine. */
const PRIVATE =
  /^(localhost|\[::1\]|0\.0\.0\.0|(127|10)\.[\d.]+|192\.168\.[\d.]+|172\.(1[6-9]|2\d|3[01])\.[\d.]+|.*\.local(host)?)$/;

function publicAddress(): string | undefined {
  return location.hostname && !PRIVATE.test(location.hostname) ? location.origin + location.pathname : undefined;
}

function download(name: string, href: string): string {
  Object.assign(document.createElement("a"), { href, download: name }).click();
  return name;
}

export function browserHost(page: Pick<Host, "store" | "wake" | "whenSpare" | "pickFile">): Host {
  return {
    ...page,
    can: new Set(["sound", "editor", "gamepad", "touch", "emoji", "key-places", "poster"]),
    tilings: TILING_NAMES,
    server: pageServer(),
    clock: () => performance.now(),
    now: () => Date.now(),
    today: () => dayOf(new Date()),
    unique: () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (bits) => bits.toString(36)).join(""),
    later: (call, milliseconds) => void setTimeout(call, milliseconds),
    tapSize: () => (Math.min(innerWidth, innerHeight) < 500 ? { width: 7, height: 10 } : undefined),
    prefersStill: () => PREFERS.still.matches,
    prefersContrast: () => PREFERS.contrast.matches,
    address: publicAddress,
    async copy(text, done) {
      try {
        // A page on plain http has no clipboard at all.
        await navigator.clipboard.writeText(text);
        done(true);
      } catch {
        done(false);
      }
    },
    ...persistence(),
    saveFile(name, text) {
      const href = URL.createObjectURL(new Blob([text]));
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      return download(name, href);
    },
    savePicture: (name, scenes, caption) => download(`${name}.png`, pictures().pictureOf(scenes, caption)),
    print: (printout) => void import("./paper.ts").then(({ printSheets: print }) => print(printout, publicAddress())),
  };
}

/** Set while the browser has refused to keep the saves for good. It is no part of the profile, which may move. */
const ERASABLE = "spillway-erasable";

function persistence(): Pick<Host, "persist" | "mayErase" | "installsApart"> {
  let asked = false;
  const mayErase = () => locally(() => ERASABLE in localStorage) === true;
  return {
    mayErase,
    // Only Safari has this, and it is false in a tab.
    installsApart: "standalone" in navigator && navigator.standalone === false,
    async persist(refused) {
      if (asked) return;
      asked = true;
      try {
        if (await navigator.storage?.persist?.()) localStorage.removeItem(ERASABLE);
        else if (!mayErase()) {
          localStorage.setItem(ERASABLE, "");
          refused();
        }
      } catch {
        // Storage is denied or full, and the player has been told so already.
      }
    },
  };
}

/** The server that this page came from. A file or a static host has none, and so never makes a request. */
function pageServer(): Server | undefined {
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

/** The secret that this tab had before a reload, or else a fresh one. Without storage, a reload loses its seat. */
function keptForTab(fresh: string): string {
  const secret = locally(() => sessionStorage.getItem("spillway-tab")) ?? fresh;
  locally(() => sessionStorage.setItem("spillway-tab", secret));
  return secret;
}
