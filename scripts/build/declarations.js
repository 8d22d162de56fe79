import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import ts from "typescript";

/** Writes the library's types: those of src/index.ts and of the files that they mention, and no others. */
export function writeDeclarations(folder) {
  const { options } = ts.getParsedCommandLineOfConfigFile("tsconfig/core.json", {}, ts.sys);
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: "src", outDir: folder };
  const program = ts.createProgram(["src/index.ts", "src/assets.d.ts"], {
    ...options,
    ...emitting,
    stripInternal: true,
  });
  const emitted = new Map();
  const { diagnostics } = program.emit(undefined, (path, text) => emitted.set(resolve(path), text));
  if (diagnostics.length > 0) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));

  rmSync(folder, { recursive: true, force: true });
  const needed = new Set([resolve(folder, "index.d.ts")]);
  for (const path of needed) {
    const text = emitted.get(path).replace(/"(\.[\w./-]+)\.ts"/g, (_, module) => {
      needed.add(resolve(dirname(path), `${module}.d.ts`));
      return `"${module}.mjs"`;
    });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path.replace(/ts$/, "mts"), text);
  }
}
