const NAMED_IMPORT = /^import \{([^}]*)\} from ("\.[^"]+");/gm;

/**
 * A Vitest plugin. Vitest turns each use of an imported name into a call of a getter, which makes the solvers and the
 * bot several times slower than they are when built. This reads each name once instead, which is the same thing where
 * there are no cycles and no exported variables.
 */
export const plainImports = {
  name: "plain-imports",
  transform(code, path) {
    if (!/\/src\/.*\.tsx?$/.test(path) || path.includes("/node_modules/")) return undefined;
    const readOnce = (_, names, from, at) =>
      `import * as module${at} from ${from}; const {${names.replaceAll(" as ", ": ")}} = module${at};`;
    // Every line stays where it was, so the source map still holds.
    return { code: code.replace(NAMED_IMPORT, readOnce), map: null };
  },
};
