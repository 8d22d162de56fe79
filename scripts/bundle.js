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
    logLevel: "warning",
    ...options,
  });
}

/**
 * Left as imports, Node's own modules would all load at start-up with every getter run, whichever command needs them.
 * This way each loads when the file that imports it does.
 */
export const builtinsOnDemand = {
  name: "builtins-on-demand",
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: "builtin" }));
    bundler.onLoad({ filter: /./, namespace: "builtin" }, ({ path }) => ({
      contents: `module.exports = process.getBuiltinModule("${path}");`,
    }));
  },
};
