import { dayOf, type Host } from "../app/services/host.ts";
import { inPart } from "../app/services/parts.ts";
import { TILING_NAMES } from "../pipes/tilings.ts";
import type { Store } from "../profile/store.ts";
import { persistence } from "./persistence.ts";
import { pageServer } from "./server.ts";
import { PREFERS } from "./theme.ts";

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

export function browserHost(store: Store, wake: () => void, pickFile: () => void): Host {
  return {
    can: new Set(["sound", "editor", "gamepad", "touch", "emoji", "key-places", "poster"]),
    tilings: TILING_NAMES,
    store,
    server: pageServer(),
    clock: () => performance.now(),
    now: () => Date.now(),
    today: () => dayOf(new Date()),
    unique: () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (bits) => bits.toString(36)).join(""),
    later: (call, milliseconds) => void setTimeout(call, milliseconds),
    wake,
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
    pickFile,
  };
}
