/** The folders of `src`. Each may import from the rows above its own, and the folders of one row do not know each other. */
const ROWS = [
  ["pipes"],
  ["laying", "turning"],
  ["game"],
  ["formats"],
  ["catalog", "profile"],
  ["messages"],
  ["app"],
  ["library", "web", "terminal"],
  ["cli"],
];

/** The command serves the page as a built file, and must not bundle its code. */
const above = (row) =>
  ROWS.slice(0, row)
    .flat()
    .filter((folder) => folder !== "web");

const MAY_IMPORT = Object.fromEntries(ROWS.flatMap((folders, row) => folders.map((folder) => [folder, above(row)])));

export default {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([layer, above]) => ({
      name: `layer-${layer}`,
      severity: "error",
      from: { path: `^src/${layer}/` },
      to: { path: "^src/", pathNot: `^src/(${[layer, ...above].join("|")})/` },
    })),
    { name: "no-cycles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "no-node-outside-the-terminal",
      severity: "error",
      from: { pathNot: "^src/(terminal|cli)/" },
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
