// One build for each part of dist/, chosen by the mode. scripts/build/all.js runs them.
import { readFileSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, normalizePath } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";

const LICENCES = "licences.md";
const FONT_LICENCE = `\n## Fredoka\n\n${readFileSync("node_modules/@fontsource/fredoka/LICENSE", "utf8")}`;

/** Spares the browser drawing an empty page before the script has run. Vite drops the attribute if the source has it. */
const drawAfterScript = {
  name: "draw-after-script",
  transformIndexHtml: (html) => html.replace('<script type="module"', '$& blocking="render"'),
};

/** A part's styles come before the main ones in the one file. They are added to the head, so these move to the body. */
const mainStylesLast = {
  name: "main-styles-last",
  transformIndexHtml: {
    order: "post",
    handler: (html) => html.replace(/(<link rel="stylesheet"[^>]*>)(.*<body>)/s, "$2$1"),
  },
};

/** Vite lists the licences of the scripts that it bundles, but not the typeface's. */
const withFontLicence = {
  name: "with-font-licence",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, files) {
      files[LICENCES].source += FONT_LICENCE;
    },
  },
};

/** A page that is passed on as one file must carry its licences inside it. */
const licencesInside = {
  name: "licences-inside",
  enforce: "post",
  generateBundle: {
    order: "post",
    handler(_, files) {
      files["index.html"].source += `<!--\n${files[LICENCES].source.replaceAll("-->", "")}-->\n`;
      delete files[LICENCES];
    },
  },
};

const FOR_BROWSERS = {
  license: { fileName: LICENCES },
  cssTarget: ["chrome112", "firefox121", "safari16.5"],
  // A script of plain ASCII is quicker for the browser to decode and scan, and no bigger once compressed.
  rolldownOptions: { output: { minify: { codegen: { asciiOnly: true } } } },
};

/** All that the first frame needs is one file, which compresses better and costs one request. */
const FIRST_TOGETHER = { groups: [{ name: "first", tags: ["$initial"] }] };

const DECODER = "@exodus/bytes/encoding-browser.js";

/** The server's packages reach for these, which are large or native, and do all that we ask of them without. */
const withoutUnused = {
  name: "without-unused",
  enforce: "pre",
  resolveId: { filter: { id: /^(express|@pm2\/io|msgpackr-extract)$/ }, handler: () => "\0unused" },
  load: { filter: { id: /^\0unused$/ }, handler: () => "module.exports = undefined;" },
};

/** Commander can run a command as a program of its own. We never ask it to, and loading that slows every start. */
const withoutSubprograms = {
  name: "without-subprograms",
  enforce: "pre",
  resolveId: {
    filter: { id: /^node:child_process$/ },
    handler: (_, importer) => (importer.includes("/commander/") ? "\0unused" : null),
  },
};

/**
 * Left alone, the bundler cuts what the commands share into dozens of small files, and Node takes longer to find a
 * file than to read it. So all that one of these modules imports goes into one file, named for the first that does.
 */
const SHARED = {
  start: "src/cli/main.ts",
  first: "src/terminal/open.ts",
  making: "src/catalog/making.ts",
  formats: "src/formats/links/link.ts",
  modes: "src/app/play/modes.ts",
};

function sharedFileOf(id, graph) {
  // These must load only where they are named: atomically, for one, takes over Ctrl-C.
  if (/\/src\/(terminal|cli)\/|\/node_modules\/(?!valibot|@exodus)/.test(id)) return null;
  const users = new Set([id]);
  for (const user of users) for (const importer of graph.getModuleInfo(user).importers) users.add(importer);
  const name = Object.keys(SHARED).find((name) => users.has(normalizePath(realpathSync(SHARED[name]))));
  // Commands that show no game need none of the app.
  return name && id.includes("/src/app/") ? `${name}-app` : name;
}

const BUILDS = {
  /** dist/index.html: the whole game in one file, which plays from disk. */
  page: () => ({
    root: "src/web",
    plugins: [drawAfterScript, viteSingleFile(), withFontLicence, licencesInside],
    build: { ...FOR_BROWSERS, outDir: "../../dist", emptyOutDir: false, modulePreload: false },
  }),

  /** dist/site: the game as it is served. Each `import()` is a file of its own, named by its content. */
  async site() {
    const { VitePWA } = await import("vite-plugin-pwa");
    const quiet = { name: "quiet", config: () => ({ logLevel: "warn" }) };
    const offline = VitePWA({
      strategies: "injectManifest",
      srcDir: "offline",
      filename: "sw.ts",
      injectRegister: false,
      injectManifest: {
        globPatterns: ["**/*.{html,js,css,woff2}"],
        rollupFormat: "iife",
        buildPlugins: { vite: [quiet] },
      },
      manifest: JSON.parse(readFileSync("src/web/offline/manifest.json", "utf8")),
    });
    const appleIcon = {
      name: "apple-icon",
      transformIndexHtml: () => [
        { tag: "link", attrs: { rel: "apple-touch-icon", href: "icon-full.png" }, injectTo: "head" },
      ],
    };
    return {
      root: "src/web",
      base: "./",
      publicDir: "offline/icons",
      plugins: [drawAfterScript, mainStylesLast, appleIcon, withFontLicence, offline],
      build: {
        ...FOR_BROWSERS,
        outDir: "../../dist/site",
        emptyOutDir: true,
        modulePreload: { polyfill: false },
        rolldownOptions: { output: { ...FOR_BROWSERS.rolldownOptions.output, codeSplitting: FIRST_TOGETHER } },
        // The benchmark holds the first visit to its budget.
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
      },
    };
  },

  /** dist/cli.js, with each `import()` in dist/cli. It is CommonJS, which Node starts sooner than a module. */
  cli: () => ({
    plugins: [withoutUnused, withoutSubprograms],
    // Node decodes UTF-8 and UTF-16 as browsers do, so the command need not set up decoders of its own.
    resolve: { alias: { [DECODER]: resolve("node_modules/@exodus/bytes/encoding-browser.browser.js") } },
    ssr: {
      noExternal: true,
      external: Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies ?? {}),
    },
    // The commands look for the page in dist/, and they are all one folder below it.
    define: { "import.meta.dirname": "require('node:path').dirname(__dirname)" },
    build: {
      ssr: true,
      target: "node20",
      emptyOutDir: false,
      emitAssets: true,
      minify: true,
      license: { fileName: `cli/${LICENCES}` },
      rolldownOptions: {
        tsconfig: "tsconfig/core.json",
        input: { cli: "src/cli/main.ts", "cli/daily-worker": "src/server/daily/worker.ts" },
        output: {
          format: "cjs",
          entryFileNames: "[name].js",
          chunkFileNames: "cli/[name].js",
          codeSplitting: {
            groups: [{ name: sharedFileOf, debugName: "shared", includeDependenciesRecursively: false }],
          },
          postBanner: ({ isEntry }) => (isEntry ? "#!/usr/bin/env node" : ""),
          minify: { codegen: { asciiOnly: true } },
        },
      },
    },
  }),

  /** dist/index.mjs, which uses nothing of Node or the DOM. */
  library: () => ({
    // Not every host has decoders, and this brings those that we ask for.
    resolve: { alias: { [DECODER]: "@exodus/bytes/encoding-lite.js" } },
    build: {
      lib: { entry: "src/index.ts", formats: ["es"], fileName: () => "index.mjs" },
      target: "es2022",
      emptyOutDir: false,
      minify: false,
      license: { fileName: `index.${LICENCES}` },
      rolldownOptions: { output: { codeSplitting: false } },
    },
  }),
};

export default defineConfig(({ mode }) => (BUILDS[mode] ?? BUILDS.page)());
