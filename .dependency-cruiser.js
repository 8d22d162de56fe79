/** What each folder of `src` may import, besides itself. */
const MAY_IMPORT = {
  pipes: [],
  laying: ["pipes"],
  turning: ["pipes"],
  formats: ["pipes", "laying", "turning"],
  play: ["pipes", "laying", "turning", "formats"],
  web: ["pipes", "laying", "turning", "formats", "play"],
  terminal: ["pipes", "laying", "turning", "formats", "play"],
  library: ["pipes", "laying", "turning", "formats", "play"],
  cli: ["pipes", "laying", "turning", "formats", "play", "terminal", "library"],
};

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
    exclude: "\\.(test|testing)\\.ts$",
    doNotFollow: "node_modules",
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "default"] },
  },
};
