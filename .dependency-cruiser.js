/** The folders of `src`. Each may import from the rows above its own, and the folders of one row do not know each other. */
const ROWS = [
  ["pipes"],
  ["laying", "turning"],
  ["game"],
  ["formats"],
  ["catalog"],
  ["profile"],
  ["online"],
  ["messages"],
  ["app", "link", "server"],
  ["library", "web", "terminal"],
  ["cli"],
];

/** The folders of `src/app`, in the same kind of order. */
const APP = ["controls", "services", "play", "editor", "menus", "navigation", "input"];

/** The command serves the page as a built file, and must not bundle its code. Only the command starts a server. */
const above = (folder, row) =>
  ROWS.slice(0, row)
    .flat()
    .filter((other) => other !== "web" && (other !== "server" || folder === "cli"));

const MAY_IMPORT = ROWS.flatMap((folders, row) => folders.map((folder) => [folder, above(folder, row)]));

export default {
  forbidden: [
    ...MAY_IMPORT.map(([layer, above]) => ({
      name: `layer-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${[layer, ...above].join("|")})/` },
    })),
    ...APP.map((folder, place) => ({
      name: `app-${folder}`,
      severity: "error",
      from: { path: `^src/app/${folder}/` },
      to: { path: "^src/app/", pathNot: `^src/app/(${APP.slice(0, place + 1).join("|")})/` },
    })),
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["dynamic-import"] } },
    },
    {
      name: "no-node-outside-the-terminal",
      severity: "error",
      from: { pathNot: "^src/(terminal|cli|server)/" },
      to: { dependencyTypes: ["core"] },
    },
  ],
  options: {
    // Tests of any layer draw their boards as text, so they may read `formats`.
    exclude: "\\.(test|testing)\\.tsx?$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
