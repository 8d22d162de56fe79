import { build } from "esbuild";

/** Bundles TypeScript for Node, with the Campaign's levels inlined as text. */
export function bundle(options) {
  return build({
    bundle: true,
    platform: "node",
    target: "node20",
    format: "esm",
    charset: "utf8",
    loader: { ".txt": "text" },
    // Node would get every legacy Asian encoding with it, which we never ask for.
    alias: { "@exodus/bytes/encoding-browser.js": "@exodus/bytes/encoding-lite.js" },
    logLevel: "warning",
    ...options,
  });
}
